#pragma once

#include <QTextBrowser>

namespace movalab {

/// Shows the report layer's markup in the theme's colours. All of it can be selected, and a shortened number opens
/// whole.
class RichView : public QTextBrowser {
public:
    enum class Height {
        OfContent,
        Scrolling, ///< takes the room it is given, and keeps the anchor "new" in sight
    };

    explicit RichView(const QString& accessibleName, Height height = Height::OfContent, const char* role = "");

    void setMarkup(const QString& markup);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void render();
    void revealNewPart();

    Height m_height;
    QString m_markup;
};

} // namespace movalab
