#pragma once

#include "common/enum_names.h"
#include "teaching/charts/chart.h"

namespace movalab {

/// The places for which a figure's size and type are ready-made.
enum class FigurePreset { Slide, Column, Page };

inline const EnumNames<FigurePreset> figurePresetNames{
    {FigurePreset::Slide, "slide"}, {FigurePreset::Column, "column"}, {FigurePreset::Page, "page"}};

/// How an exported figure or table looks.
struct FigureSettings {
    static constexpr int leastMillimetres = 60;
    static constexpr int leastHeightMillimetres = 20;
    static constexpr int mostMillimetres = 600;
    static constexpr int leastPoints = 5;
    static constexpr int mostPoints = 32;
    static constexpr int mostCharacters = 1000;

    /// The title, or the caption.
    struct Text {
        bool isShown = true;
        QString own{}; ///< the user's words, in place of the program's
    };

    int widthMillimetres = 260;
    /// Without a height, the figure is as high as its content needs.
    std::optional<int> heightMillimetres{};
    int fontPoints = 10;
    Text title{};
    Text caption{};
    /// Whether a figure has columns of text beside its marks. Without them, its axis is longer.
    bool showsColumns = true;
    /// The ids of a LaTeX table's columns. If there are none, it has the essential ones and as many more as fit.
    QStringList columns{};

    /// Takes the preset's width, height and type, and keeps the other choices.
    void apply(FigurePreset preset);
    /// The preset whose width, height and type these are, if there is one.
    [[nodiscard]] std::optional<FigurePreset> preset() const;

    /// The chart with the title, the caption and the columns that were chosen. Its subtitle goes with the title.
    [[nodiscard]] chart::Chart annotated(chart::Chart chart) const;
};

} // namespace movalab
