#include "gui/panels/hall/documents_dialog.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/settings_file.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QSettings>

namespace movalab::hall {
namespace {

void rememberDocuments(const QString& home, const std::vector<DocumentChoice>& choices)
{
    QSettings settings(settingsPath(home), QSettings::IniFormat);
    settings.remove("hall/documents");
    settings.beginWriteArray("hall/documents", static_cast<int>(choices.size()));
    for (std::size_t index = 0; index < choices.size(); ++index) {
        settings.setArrayIndex(static_cast<int>(index));
        settings.setValue("text", choices[index].text);
        settings.setValue("true", choices[index].isTrue);
    }
    settings.endArray();
}

} // namespace

std::vector<DocumentChoice> rememberedDocuments(const QString& home)
{
    QSettings settings(settingsPath(home), QSettings::IniFormat);
    if (!settings.contains("hall/documents/size")) {
        return sampleDocuments();
    }
    std::vector<DocumentChoice> choices;
    const int count = std::min<int>(settings.beginReadArray("hall/documents"), mostDocuments);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        if (const QString text = settings.value("text").toString().left(longestDocument); !text.trimmed().isEmpty()) {
            choices.push_back({text, settings.value("true").toBool()});
        }
    }
    settings.endArray();
    return choices;
}

void editDocuments(QWidget* parent, const QString& home, const std::function<void()>& chosen)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Documents to publish"));
    QBoxLayout* content =
        column({textLabel(Tr::tr("Each text is really signed with your key, unless you give it a false signature. "
                                 "Empty lines are left out. Keep this off the projector."))});
    std::vector<DocumentChoice> choices = rememberedDocuments(home);
    choices.resize(mostDocuments);
    std::vector<std::pair<QLineEdit*, QCheckBox*>> lines;
    for (const auto& [text, isTrue] : choices) {
        const auto& [field, isFalse] =
            lines.emplace_back(new QLineEdit(text), new QCheckBox(Tr::tr("false signature")));
        field->setMaxLength(longestDocument);
        field->setMinimumWidth(em(field, 28));
        field->setAccessibleName(Tr::tr("Document %1").arg(lines.size()));
        isFalse->setAccessibleName(Tr::tr("False signature for document %1").arg(lines.size()));
        isFalse->setChecked(!isTrue);
        content->addLayout(row({{field, 1}, isFalse}));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(button(Tr::tr("Publish"), "primary"), QDialogButtonBox::AcceptRole);
    content->addWidget(buttons);
    content->setContentsMargins(QMargins(1, 1, 1, 1) * em(dialog));
    dialog->setLayout(content);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, lines, home, chosen] {
        std::vector<DocumentChoice> written;
        for (const auto& [field, isFalse] : lines) {
            if (const QString text = field->text().trimmed(); !text.isEmpty()) {
                written.push_back({text, !isFalse->isChecked()});
            }
        }
        rememberDocuments(home, written);
        dialog->accept();
        chosen();
    });
    dialog->open();
}

} // namespace movalab::hall
