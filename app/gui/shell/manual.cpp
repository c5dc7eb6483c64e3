#include "gui/shell/manual.h"

#include "common/language.h"
#include "common/resource_text.h"
#include "gui/shell/panel_table.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/markdown.h"
#include "gui/widgets/spacing.h"

#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>

namespace movalab {
namespace {

/// The pages' file names in reading order: the introductions, those for a lecturer, the panels as the sidebar lists
/// them, and the rest.
QStringList manualPages()
{
    QStringList pages{u"tutorial.md"_s, u"window.md"_s,      u"lessons.md"_s,
                      u"teaching.md"_s, u"own-lessons.md"_s, u"lesson-format.md"_s};
    for (const PanelEntry& entry : panelTable()) {
        pages << entry.manualPlace.section(u'#', 0, 0);
    }
    pages << u"experiments.md"_s << u"exporting.md"_s << u"setting-homework.md"_s << u"python-lab.md"_s
          << QDir(u":/docs/user"_s).entryList(QDir::Files);
    pages.removeDuplicates();
    return pages;
}

QString manualPageText(const QString& page)
{
    return resourceText(u"docs/user/"_s + page);
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression dropped(uR"([^\w\- ])"_s, QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

/// Drops each leading "../", so that a link reads the same in a page and in its translation one folder down.
QString withoutParentFolders(QString link)
{
    static const QRegularExpression parents(uR"(\A(\.\./)+)"_s);
    return link.remove(parents);
}

/// Turns each link that leaves the manual into plain text that says where it leads, since a click could not follow it.
QString withOutsideLinksAsText(const QString& markdown)
{
    static const QRegularExpression link(uR"((?<!!)\[([^\]]+)\]\(([^)#]+)[^)]*\))"_s);
    const QStringList pages = manualPages();
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : link.globalMatch(markdown)) {
        const QString target = withoutParentFolders(match.captured(2));
        if (!pages.contains(target)) {
            const QString name = QUrl(target).isRelative() ? u"docs/"_s + target : target;
            result +=
                markdown.mid(copied, match.capturedStart() - copied) + u"%1 (`%2`)"_s.arg(match.captured(1), name);
            copied = match.capturedEnd();
        }
    }
    return result + markdown.mid(copied);
}

} // namespace

/// Shows one page of the manual, and keeps its pictures no wider than the view.
class ManualView : public QTextBrowser {
public:
    ManualView()
    {
        setAccessibleName(Tr::tr("Manual"));
        setOpenLinks(false);
        // A bar that came and went would change the pictures' size, and with it the need for the bar.
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    }

    void showPage(const QString& page)
    {
        setMarkdown(withOutsideLinksAsText(manualPageText(page)));
        spaceOutMarkdown(*this);
        fitPictures();
    }

    /// Scrolls to the heading with this anchor, or to the top if there is none.
    void showHeading(const QString& anchor)
    {
        moveCursor(QTextCursor::Start);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
                // Coming from the end lays out the whole page, and leaves the heading at the top.
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
                return;
            }
        }
    }

    /// Marks each use of the words on the page.
    void markWords(const QStringList& words)
    {
        QTextCharFormat marked;
        marked.setBackground(palette().highlight());
        marked.setForeground(palette().highlightedText());
        QList<ExtraSelection> marks;
        for (const QString& word : words) {
            for (QTextCursor use = document()->find(word); !use.isNull(); use = document()->find(word, use)) {
                marks << ExtraSelection{use, marked};
            }
        }
        setExtraSelections(marks);
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        fitPictures();
        QTextBrowser::resizeEvent(event);
    }

private:
    /// Gives the document a copy of each picture at the size that fits, because Qt's own scaling blurs small type.
    void fitPictures()
    {
        const int room = std::max(1, viewport()->width() - qRound(2 * document()->documentMargin()));
        for (const QTextFormat& format : document()->allFormats()) {
            if (!format.isImageFormat()) {
                continue;
            }
            const QString name = format.toImageFormat().name();
            const QImage original(u":/docs/user/"_s + withoutParentFolders(name));
            const int pixels = static_cast<int>(std::min(original.width(), room) * devicePixelRatio());
            QImage fitted = original.scaledToWidth(pixels, Qt::SmoothTransformation);
            fitted.setDevicePixelRatio(devicePixelRatio());
            document()->addResource(QTextDocument::ImageResource, QUrl(name), fitted);
        }
        document()->markContentsDirty(0, document()->characterCount());
    }
};

Manual::Manual(QWidget* parent)
    : QDialog(parent),
      m_search(lineField(8, 100)),
      m_count(textLabel({}, "muted")),
      m_pages(new QListWidget),
      m_view(new ManualView)
{
    setWindowTitle(Tr::tr("MOVA Lab manual"));
    for (const QString& page : manualPages()) {
        std::ranges::move(sectionsOf(page, manualPageText(page)), std::back_inserter(m_sections));
    }
    m_search->setAccessibleName(Tr::tr("Search the manual"));
    m_search->setPlaceholderText(Tr::tr("Search the manual"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(QWIDGETSIZE_MAX);
    m_count->setAccessibleName(Tr::tr("Search result"));
    m_pages->setAccessibleName(Tr::tr("Pages"));
    m_pages->setWordWrap(true);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(row({{column({m_search, m_count, {m_pages, 1}}), 1}, {card(column({m_view})), 4}}));
    setZoomedMargins(layout(), {10, 10, 10, 10});
    resize(parent->size() * 0.88);
    fillList();

    connect(m_search, &QLineEdit::textChanged, this, &Manual::fillList);
    connect(m_search, &QLineEdit::returnPressed, m_pages, qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_search->selectAll();
        m_search->setFocus();
    });
    connect(m_pages, &QListWidget::currentItemChanged, this, &Manual::showEntry);
    connect(m_view, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showPlace(withoutParentFolders(link.toString())); });
}

QStringList Manual::searchWords() const
{
    return m_search->text().simplified().split(u' ', Qt::SkipEmptyParts);
}

void Manual::fillList()
{
    m_pages->clear();
    const auto add = [this](const QString& text, const QString& place) {
        (new QListWidgetItem(text, m_pages))->setData(Qt::UserRole, place);
    };
    const QStringList words = searchWords();
    if (words.isEmpty()) {
        QString page;
        for (const ManualSection& section : m_sections) {
            if (std::exchange(page, section.page) != section.page) {
                add(section.pageTitle, section.page);
            }
        }
        m_count->setText(Tr::tr("Most of the manual is in English."));
        m_count->setVisible(textLocale().language() != QLocale::English);
        m_view->markWords({});
        return;
    }
    for (const ManualSection& section : searchManual(m_sections, words)) {
        const bool isTitle = section.heading == section.pageTitle;
        add(isTitle ? section.heading : section.pageTitle + u" › "_s + section.heading,
            section.page + u'#' + anchorOf(section.heading));
    }
    m_count->setText(m_pages->count() == 0 ? Tr::tr("No section has all these words.")
                                           : Tr::plural("%n sections found", "%n section found", m_pages->count()));
    m_count->show();
    m_pages->setCurrentRow(0);
}

void Manual::showEntry(const QListWidgetItem* entry)
{
    if (entry) {
        const QString place = entry->data(Qt::UserRole).toString();
        m_view->showPage(place.section(u'#', 0, 0));
        m_view->markWords(searchWords());
        m_view->showHeading(place.section(u'#', 1));
    }
}

void Manual::showPlace(const QString& place)
{
    show();
    raise();
    activateWindow();
    // A link within a page names no page, so the search results stay.
    if (!place.startsWith(u'#')) {
        m_search->clear();
    }
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == place.section(u'#', 0, 0)) {
            m_pages->setCurrentRow(row);
        }
    }
    m_view->setFocus();
    m_view->showHeading(place.section(u'#', 1));
}

} // namespace movalab
