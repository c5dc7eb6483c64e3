#pragma once

#include <QImage>
#include <QWidget>

namespace movalab {

/// Shows a picture as large as fits, with a thin frame that marks its edges.
class PicturePreview : public QWidget {
public:
    PicturePreview();

    /// `description` is what a screen reader says of it.
    void setPicture(QImage picture, const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
};

} // namespace movalab
