#pragma once

#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"
#include "render/export/results_export.h"

#include <QDialog>
#include <QTimer>

class QListWidget;
class QPlainTextEdit;

namespace movalab {

class Notice;
class PicturePreview;

/// Shows an export as it will look while the user chooses its format, size and texts, and saves or copies it.
class ExportDialog : public QDialog {
public:
    /// The dialog changes `settings`, which must outlive it, so that the next export starts from the same choices.
    ExportDialog(QWidget* parent, ExportableResultPtr exportable, QString fileStem, FigureSettings& settings);

private:
    /// The choice whether a title or a caption is shown, and the user's own words for it.
    struct TextChoice {
        QCheckBox* isShown;
        QLineEdit* own;
    };

    [[nodiscard]] static TextChoice textChoice(const QString& label, const QString& ownLabel,
                                               const FigureSettings::Text& text);
    [[nodiscard]] const ExportFormat& format() const;
    [[nodiscard]] QWidget* layOutChoices();
    void connectChoices();
    void showSize();
    void showColumns();
    void readChoices();
    void readColumns();
    void refresh();
    void save();
    void copy();

    ExportableResultPtr m_exportable;
    QString m_fileStem;
    FigureSettings& m_settings;
    QComboBox* m_format;
    ChoiceBox<std::optional<FigurePreset>>* m_preset;
    QSpinBox* m_width;
    QCheckBox* m_hasHeight;
    QSpinBox* m_height;
    QSpinBox* m_points;
    QCheckBox* m_showsColumns;
    TextChoice m_title;
    TextChoice m_caption;
    QListWidget* m_columns;
    PicturePreview* m_picture;
    QPlainTextEdit* m_source;
    Notice* m_notice;
    QWidget* m_sizeChoices = nullptr;
    QWidget* m_figureChoices = nullptr;
    QWidget* m_textChoices = nullptr;
    QWidget* m_columnChoices = nullptr;
    QTimer m_refresh;
};

/// Puts the export on the clipboard: a picture for a picture's format, and otherwise the file's text.
void copyExport(const ExportFormat& format, const ExportableResult& exportable, const FigureSettings& settings);

} // namespace movalab
