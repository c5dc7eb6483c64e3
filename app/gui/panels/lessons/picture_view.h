#pragma once

#include <QImage>
#include <QWidget>

namespace movalab {

/// A lesson's picture, as wide as there is room for and at most `mostHeight` pixels high at the normal zoom.
class PictureView : public QWidget {
public:
    PictureView(QImage image, const QString& description, int mostHeight);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return sizeWithin(width).height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QSize sizeWithin(int width) const;

    QImage m_image;
    int m_mostHeight;
};

} // namespace movalab
