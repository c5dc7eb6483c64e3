#include "gui/panels/hall/hall_page.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"

namespace movalab::hall {

void HallPage::layOut(QWidget* view, std::initializer_list<QWidget*> controls)
{
    setLayout(column({{view, 1}, hideWhenPresenting(wrappingRow(controls))}));
}

PicturePage::PicturePage(HallPicture* picture, std::initializer_list<QWidget*> controls) : m_picture(picture)
{
    layOut(picture, controls);
}

} // namespace movalab::hall
