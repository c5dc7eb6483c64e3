#include "slides/lesson_slides.h"

#include "gui/panels/lessons/lesson_panels.h"
#include "gui/panels/lessons/page_view.h"
#include "gui/panels/lessons/task_view.h"
#include "gui/widgets/appearance.h"
#include "gui/widgets/drawings/motion.h"
#include "render/drawing/canvas.h"
#include "render/export/pdf_writing.h"
#include "teaching/lessons/course.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QLayout>
#include <QPdfWriter>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace movalab {
namespace {

// The parts of a slide, in the window's pixels.
constexpr QSize lessonSlideSize(1280, 720);
constexpr QRect slideViewBox(0, 14, 860, 692);
constexpr QRect slidePageBox(876, 22, 388, 660);
constexpr QRect slideWidePageBox(170, 40, 940, 640);
constexpr QRect slideFooterBox(876, 688, 388, 24);

constexpr std::chrono::minutes mostTimeForView(5);

void runEventsFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Lets a widget's layouts settle, which takes several passes of the event loop.
void settleLayouts()
{
    for (int pass = 0; pass < 8; ++pass) {
        QCoreApplication::processEvents();
    }
}

/// Paints the widget at the top of the box, and scales it down if it is larger.
void paintWidgetInto(QPainter& painter, QWidget& widget, const QRect& box)
{
    const QSizeF size = QSizeF(widget.size()).scaled(box.size(), Qt::KeepAspectRatio).boundedTo(widget.size());
    painter.save();
    painter.translate(alignedBox(size, box, Qt::AlignHCenter | Qt::AlignTop).topLeft());
    painter.scale(size.width() / widget.width(), size.width() / widget.width());
    widget.render(&painter, {}, {}, QWidget::DrawChildren);
    painter.restore();
}

class LessonSlidePainter {
public:
    explicit LessonSlidePainter(QPdfWriter& writer) : m_writer(writer), m_painter(&writer)
    {
        const double scale = static_cast<double>(writer.width()) / lessonSlideSize.width();
        m_painter.scale(scale, scale);
        m_window.setAttribute(Qt::WA_DontShowOnScreen);
        m_window.resize(lessonSlideSize);
        m_window.show();
        m_panels.setParent(&m_window);
    }

    [[nodiscard]] int count() const { return m_count; }

    void addSlide(const lesson::Reading& reading)
    {
        if (m_count++ > 0) {
            m_writer.newPage();
        }
        m_painter.fillRect(QRect({}, lessonSlideSize), lightColours().window);
        if (!reading.view().fields.isEmpty()) {
            paintView(reading.view());
        }
        paintPage(reading);
        const QString place =
            Tr::tr("%1, page %2 of %3")
                .arg(lesson::numberedTitle(reading.file().path, reading.lesson().outline),
                     QString::number(reading.progress().page + 1), QString::number(reading.lesson().pages.size()));
        Canvas(m_painter, lightColours())
            .text(slideFooterBox, place, {13, lightColours().muted, false, Qt::AlignRight | Qt::AlignVCenter});
    }

private:
    void paintView(const lesson::View& view)
    {
        if (std::exchange(m_shownView, view.fields) != view.fields) {
            m_panels.resize(slideViewBox.size());
            m_panels.showView(view.fields);
            waitForPanel(view.line);
            // Nobody can scroll a slide, so the panel gets the height that it needs and is drawn smaller.
            m_panels.resize(m_panels.size() + QSize(0, hiddenHeight()));
            settleLayouts();
        }
        paintWidgetInto(m_painter, m_panels, slideViewBox);
    }

    void waitForPanel(int line)
    {
        const QDeadlineTimer deadline(mostTimeForView);
        // One job may start the next, so the panel must be found at rest twice.
        for (int restingLooks = 0; restingLooks < 2; restingLooks = m_panels.isBusy() ? 0 : restingLooks + 1) {
            if (deadline.hasExpired()) {
                throw lesson::Mistake(line, Tr::tr("This view took too long to compute."));
            }
            runEventsFor(std::chrono::milliseconds(20));
        }
        settleLayouts();
    }

    [[nodiscard]] int hiddenHeight() const
    {
        int most = 0;
        for (const QScrollArea* area : m_panels.currentWidget()->findChildren<QScrollArea*>()) {
            most = std::max(most, area->isVisible() ? area->verticalScrollBar()->maximum() : 0);
        }
        return most;
    }

    void paintPage(const lesson::Reading& reading)
    {
        const QRect box = isFullWidth(reading) ? slideWidePageBox : slidePageBox;
        PageView page(reading);
        if (page.task()) {
            page.task()->hideControls();
        }
        page.setFixedWidth(box.width());
        page.setParent(&m_window);
        page.resize(box.size());
        page.show();
        settleLayouts();
        page.setFixedHeight(page.layout()->totalHeightForWidth(box.width()));
        settleLayouts();
        paintWidgetInto(m_painter, page, box);
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    /// The widgets get their layout in this window, which never reaches a screen.
    QWidget m_window;
    LessonPanels m_panels;
    QJsonObject m_shownView;
    int m_count = 0;
};

} // namespace

LessonSlides slidesOf(const lesson::LessonFile& file, bool withAnswers)
{
    Appearance{Appearance::Theme::Light}.apply();
    Motion::setEnabled(false);
    lesson::Reading reading(file, lesson::LessonProgress());
    LessonSlides slides;
    slides.pdf = writtenPdf(reading.lesson().outline.title, slideLayout(), [&](QPdfWriter& writer) {
        LessonSlidePainter painter(writer);
        for (std::size_t page = 0; page < reading.lesson().pages.size(); ++page) {
            reading.turnTo(page);
            lesson::inFile(file.path, [&] {
                painter.addSlide(reading);
                if (withAnswers && reading.isTaskOpen()) {
                    reading.openGoal() ? reading.reachGoal() : reading.askForSolution();
                    painter.addSlide(reading);
                }
            });
        }
        slides.count = painter.count();
    });
    return slides;
}

} // namespace movalab
