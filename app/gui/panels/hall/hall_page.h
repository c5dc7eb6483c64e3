#pragma once

#include "gui/panels/hall/hall_picture.h"

namespace movalab::hall {

/// One tab of the lecture hall: a view of the hall, with controls below it that the projector hides.
class HallPage : public QWidget {
public:
    /// Call this when the hall has changed.
    virtual void refresh() = 0;

protected:
    void layOut(QWidget* view, std::initializer_list<QWidget*> controls);
};

/// A tab whose view is a picture.
class PicturePage : public HallPage {
public:
    PicturePage(HallPicture* picture, std::initializer_list<QWidget*> controls);

    void refresh() override { m_picture->refresh(); }

private:
    HallPicture* m_picture;
};

} // namespace movalab::hall
