#include "render/export/figure_settings.h"

#include <array>

namespace movalab {
namespace {

struct PresetSize {
    FigurePreset preset;
    int width;
    std::optional<int> height;
    int points;
};

constexpr std::array<PresetSize, 3> presetSizes{{{FigurePreset::Slide, 320, 180, 16},
                                                 {FigurePreset::Column, 85, std::nullopt, 7},
                                                 {FigurePreset::Page, 160, std::nullopt, 8}}};

QString chosenText(const FigureSettings::Text& choice, const QString& usual)
{
    if (!choice.isShown) {
        return {};
    }
    return choice.own.trimmed().isEmpty() ? usual : printable(choice.own.simplified(), FigureSettings::mostCharacters);
}

} // namespace

void FigureSettings::apply(FigurePreset preset)
{
    const PresetSize& size = *std::ranges::find(presetSizes, preset, &PresetSize::preset);
    widthMillimetres = size.width;
    heightMillimetres = size.height;
    fontPoints = size.points;
}

std::optional<FigurePreset> FigureSettings::preset() const
{
    for (const PresetSize& size : presetSizes) {
        if (size.width == widthMillimetres && size.height == heightMillimetres && size.points == fontPoints) {
            return size.preset;
        }
    }
    return std::nullopt;
}

chart::Chart FigureSettings::annotated(chart::Chart chart) const
{
    const QString usualCaption = chart.caption;
    chart.title = chosenText(title, chart.title);
    chart.subtitle = title.isShown ? chart.subtitle : QString();
    chart.caption = chosenText(caption, usualCaption);
    auto* rows = std::get_if<chart::Rows>(&chart.body);
    // Rows without an axis are a table, which has nothing but its columns.
    if (rows && rows->axis && !showsColumns) {
        rows->columns.clear();
        for (chart::Row& row : rows->rows) {
            row.cells.clear();
        }
    }
    if (rows && (!caption.isShown || chart.caption != usualCaption)) {
        for (chart::Column& column : rows->columns) {
            column.meaning.clear();
        }
    }
    return chart;
}

} // namespace movalab
