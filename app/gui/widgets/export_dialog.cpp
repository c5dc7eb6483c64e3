#include "gui/widgets/export_dialog.h"

#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "gui/widgets/picture_preview.h"
#include "gui/widgets/spacing.h"
#include "render/export/figure.h"
#include "render/export/latex_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace movalab {
namespace {

QWidget* choiceGroup(std::initializer_list<LayoutItem> contents)
{
    auto* group = new QWidget;
    group->setLayout(column(contents));
    return group;
}

} // namespace

void copyExport(const ExportFormat& format, const ExportableResult& exportable, const FigureSettings& settings)
{
    if (format.content == ExportFormat::Content::Picture) {
        QGuiApplication::clipboard()->setImage(imageOf(exportable, settings));
    } else {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(format.write(exportable, settings)));
    }
}

ExportDialog::TextChoice ExportDialog::textChoice(const QString& label, const QString& ownLabel,
                                                  const FigureSettings::Text& text)
{
    const TextChoice choice{new QCheckBox(label), lineField(14, FigureSettings::mostCharacters)};
    choice.isShown->setChecked(text.isShown);
    choice.own->setAccessibleName(ownLabel);
    choice.own->setPlaceholderText(ownLabel);
    choice.own->setText(text.own);
    return choice;
}

ExportDialog::ExportDialog(QWidget* parent, ExportableResultPtr exportable, QString fileStem, FigureSettings& settings)
    : QDialog(parent),
      m_exportable(std::move(exportable)),
      m_fileStem(std::move(fileStem)),
      m_settings(settings),
      m_format(new QComboBox),
      m_preset(new ChoiceBox<std::optional<FigurePreset>>({{FigurePreset::Slide, Tr::tr("Slide, 16:9")},
                                                           {FigurePreset::Column, Tr::tr("Journal column, 85 mm")},
                                                           {FigurePreset::Page, Tr::tr("Page, 160 mm")},
                                                           {std::nullopt, Tr::tr("Own size")}})),
      m_width(spinBox(FigureSettings::leastMillimetres, FigureSettings::mostMillimetres, 0)),
      m_hasHeight(new QCheckBox(Tr::tr("Fixed height, mm"))),
      m_height(spinBox(FigureSettings::leastHeightMillimetres, FigureSettings::mostMillimetres, 100)),
      m_points(spinBox(FigureSettings::leastPoints, FigureSettings::mostPoints, 0)),
      m_showsColumns(new QCheckBox(Tr::tr("Columns beside the marks"))),
      m_title(textChoice(Tr::tr("Title"), Tr::tr("Your own title"), settings.title)),
      m_caption(textChoice(Tr::tr("Caption"), Tr::tr("Your own caption"), settings.caption)),
      m_columns(new QListWidget),
      m_picture(new PicturePreview),
      m_source(new QPlainTextEdit),
      m_notice(new Notice(Tr::tr("Export message")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Export"));
    for (const ExportFormat& each : exportFormats()) {
        m_format->addItem(each.title, each.ending);
    }
    m_height->setAccessibleName(Tr::tr("Height in mm"));
    m_showsColumns->setChecked(settings.showsColumns);
    m_showsColumns->setToolTip(Tr::tr("Without the columns, the axis is longer."));
    m_columns->setAccessibleName(Tr::tr("Columns"));
    m_source->setAccessibleName(Tr::tr("Text of the file"));
    m_source->setReadOnly(true);
    m_source->setLineWrapMode(QPlainTextEdit::NoWrap);
    QPushButton* saving = button(Tr::tr("&Save…"), "primary");
    QPushButton* copying = button(Tr::tr("&Copy"));
    QPushButton* closing = button(Tr::tr("Close"));
    // Enter in a field only ends the typing.
    for (QPushButton* each : {saving, copying, closing}) {
        each->setAutoDefault(false);
    }
    setLayout(column({{row({layOutChoices(), {column({{m_picture, 1}, {m_source, 1}, m_notice}), 1}}), 1},
                      row({saving, copying, {}, closing})}));
    setZoomedMargins(layout(), {14, 14, 14, 14});
    resize(parent->window()->size() * 0.92);

    connect(saving, &QPushButton::clicked, this, &ExportDialog::save);
    connect(copying, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(closing, &QPushButton::clicked, this, &QDialog::accept);
    showSize();
    connectChoices();
    refresh();
}

QWidget* ExportDialog::layOutChoices()
{
    m_sizeChoices = choiceGroup({labelled(Tr::tr("For"), m_preset), labelled(Tr::tr("Width in mm"), m_width)});
    m_figureChoices = choiceGroup(
        {row({m_hasHeight, m_height, {}}), labelled(Tr::tr("Type size in points"), m_points), m_showsColumns});
    const chart::Chart chart = m_exportable->chart();
    const auto* rows = std::get_if<chart::Rows>(&chart.body);
    m_showsColumns->setVisible(rows && rows->axis && !rows->columns.empty());
    m_textChoices = choiceGroup({m_title.isShown, m_title.own, m_caption.isShown, m_caption.own});
    m_columnChoices = choiceGroup({textLabel(m_columns->accessibleName(), "caption"), {m_columns, 1}});
    QWidget* choices = choiceGroup({labelled(Tr::tr("Format"), m_format),
                                    m_sizeChoices,
                                    m_figureChoices,
                                    m_textChoices,
                                    {m_columnChoices, 100},
                                    {}});
    auto* scroller = new QScrollArea;
    scroller->setWidget(choices);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedWidth(em(parentWidget(), 20));
    return scroller;
}

void ExportDialog::connectChoices()
{
    // The preview waits for a pause in the typing.
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(150);
    connect(&m_refresh, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this] {
        if (const std::optional<FigurePreset> preset = m_preset->value()) {
            m_settings.apply(*preset);
            showSize();
            refresh();
        }
    });
    for (const QSpinBox* box : {m_width, m_height, m_points}) {
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::readChoices);
    }
    for (const QCheckBox* box : {m_hasHeight, m_showsColumns, m_title.isShown, m_caption.isShown}) {
        connect(box, &QCheckBox::toggled, this, &ExportDialog::readChoices);
    }
    for (const QLineEdit* field : {m_title.own, m_caption.own}) {
        connect(field, &QLineEdit::textChanged, this, &ExportDialog::readChoices);
    }
    connect(m_columns, &QListWidget::itemChanged, this, &ExportDialog::readColumns);
}

const ExportFormat& ExportDialog::format() const
{
    return *std::ranges::find(exportFormats(), m_format->currentData().toString(), &ExportFormat::ending);
}

void ExportDialog::showSize()
{
    const std::array quiet{QSignalBlocker(m_preset), QSignalBlocker(m_width), QSignalBlocker(m_hasHeight),
                           QSignalBlocker(m_height), QSignalBlocker(m_points)};
    m_preset->setValue(m_settings.preset());
    m_width->setValue(m_settings.widthMillimetres);
    m_hasHeight->setChecked(m_settings.heightMillimetres.has_value());
    m_height->setValue(m_settings.heightMillimetres.value_or(m_height->value()));
    m_points->setValue(m_settings.fontPoints);
}

void ExportDialog::showColumns()
{
    const QSignalBlocker quiet(m_columns);
    if (m_columns->count() == 0) {
        const TextTable table = m_exportable->table().withoutEmptyColumns();
        for (const TextTable::Column& each : std::span(table.columns).subspan(1)) {
            (new QListWidgetItem(each.heading.simplified(), m_columns))->setData(Qt::UserRole, each.id);
        }
    }
    const QStringList taken = latexColumnsOf(*m_exportable, m_settings);
    for (int index = 0; index < m_columns->count(); ++index) {
        QListWidgetItem* item = m_columns->item(index);
        item->setCheckState(taken.contains(item->data(Qt::UserRole).toString()) ? Qt::Checked : Qt::Unchecked);
    }
}

void ExportDialog::readChoices()
{
    m_settings.widthMillimetres = m_width->value();
    m_settings.heightMillimetres = m_hasHeight->isChecked() ? std::optional(m_height->value()) : std::nullopt;
    m_settings.fontPoints = m_points->value();
    m_settings.showsColumns = m_showsColumns->isChecked();
    m_settings.title = {m_title.isShown->isChecked(), m_title.own->text()};
    m_settings.caption = {m_caption.isShown->isChecked(), m_caption.own->text()};
    const QSignalBlocker quiet(m_preset);
    m_preset->setValue(m_settings.preset());
    m_refresh.start();
}

void ExportDialog::readColumns()
{
    m_settings.columns = m_exportable->table().ids().first(1);
    for (int index = 0; index < m_columns->count(); ++index) {
        if (const QListWidgetItem* item = m_columns->item(index); item->checkState() == Qt::Checked) {
            m_settings.columns << item->data(Qt::UserRole).toString();
        }
    }
    m_refresh.start();
}

void ExportDialog::refresh()
{
    using enum ExportFormat::Content;
    const ExportFormat& chosen = format();
    m_refresh.stop();
    m_sizeChoices->setVisible(chosen.content != Data);
    m_textChoices->setVisible(chosen.content != Data);
    m_figureChoices->setVisible(chosen.draws());
    m_columnChoices->setVisible(chosen.content == Table);
    m_height->setEnabled(m_hasHeight->isChecked());
    m_title.own->setEnabled(m_title.isShown->isChecked());
    m_caption.own->setEnabled(m_caption.isShown->isChecked());
    m_picture->setVisible(chosen.content == Picture);
    m_source->setVisible(chosen.content != Picture);
    m_picture->setPicture({}, {});
    m_source->clear();
    m_notice->clear();
    m_notice->attempt([&] {
        if (chosen.content == Picture) {
            const Figure figure(m_exportable->chart(), m_settings);
            m_picture->setPicture(figure.image(), figure.chart().title);
        } else {
            constexpr qsizetype mostShownBytes = 50'000;
            const QByteArray text = chosen.write(*m_exportable, m_settings);
            m_source->setPlainText(QString::fromUtf8(text.left(mostShownBytes)) +
                                   (text.size() > mostShownBytes ? u"…"_s : QString()));
        }
        showColumns();
        if (const QStringList concessions = concessionsOf(chosen, *m_exportable, m_settings); !concessions.isEmpty()) {
            m_notice->showMessage(Tone::Caution, concessions.join(u' '));
        }
    });
}

void ExportDialog::save()
{
    refresh();
    chooseFileToSave(this, Tr::tr("Export the chart"), m_fileStem + u'.' + format().ending,
                     [this](const QString& path) {
                         m_notice->attempt([&] {
                             exportResult(*m_exportable, m_settings, path, format().ending);
                             m_notice->showSaved(path);
                         });
                     });
}

void ExportDialog::copy()
{
    refresh();
    m_notice->attempt([this] {
        copyExport(format(), *m_exportable, m_settings);
        m_notice->showMessage(Tone::Good, Tr::tr("Copied to the clipboard."));
    });
}

} // namespace movalab
