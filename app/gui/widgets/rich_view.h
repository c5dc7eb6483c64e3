#pragma once

#include "text/markup.h"
#include "text/prose.h"

#include <QTextBrowser>

namespace movalab {

/// Shows formatted text from app/text and app/teaching in the theme's colours. All of it can be selected and
/// copied, a click on a shortened number opens the whole number, and a click on a letter gives its meaning.
class RichView : public QTextBrowser {
public:
    enum class Height {
        OfContent,
        Scrolling, ///< takes the room it is given
    };

    explicit RichView(const QString& accessibleName, Height height = Height::OfContent, const char* role = "");

    void setMarkup(const Markup& markup);
    /// Shows a lesson's prose. A click on one of its links copies the address, and opens nothing.
    void setProse(const Prose& prose);

    /// Says which section of the glossary explains the symbols in all views within `owner`.
    static void setGlossaryTopic(QWidget* owner, const QString& topic);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] QString tipAt(QPoint point) const;
    void followLink(const QUrl& link);
    void render();

    Height m_height;
    /// What is shown, kept so that it can be drawn again in another theme.
    std::variant<Markup, Prose> m_content;
};

} // namespace movalab
