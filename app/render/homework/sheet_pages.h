#pragma once

#include "render/drawing/canvas.h"
#include "teaching/homework/plan.h"

#include <QCache>

class QPdfWriter;

namespace movalab::homework {

/// A sheet, laid out on A4 pages. It needs a QGuiApplication, but may be made and painted on any one thread.
class SheetPages {
public:
    enum class Content { Problems, Solutions };

    /// The size of a page, in the units in which it is painted.
    static constexpr QSizeF pageSize{794, 1123};

    /// Something of a known height that paints itself below a given top.
    struct Block {
        double height;
        std::function<void(Canvas& canvas, double top)> paint;
    };

    /// Keeps the lines that were laid out last, since about half of a sheet's lines are the same for every student.
    struct LineCache : QCache<QString, Block> {
        LineCache() : QCache(500) {}
    };

    SheetPages(const Sheet& sheet, Content content, LineCache* shared = nullptr);

    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] qsizetype count() const { return m_pages.size(); }
    void paint(Canvas& canvas, qsizetype page) const;

private:
    /// Adds blocks that stay together on one page.
    void add(const QList<Block>& blocks);

    QString m_title;
    QString m_label;
    QList<QList<Block>> m_pages;
    double m_heightLeft = 0;
};

/// Writes sheets one after another into a PDF. Each page goes to the device as soon as it is painted.
class SheetPdf {
public:
    SheetPdf(QIODevice& device, const QString& title);
    ~SheetPdf();

    void add(const SheetPages& pages);

private:
    std::unique_ptr<QPdfWriter> m_writer;
    QPainter m_painter;
    bool m_hasPage = false;
};

/// A warning that names the students whose names have letters that no font on this computer has, if there are any.
[[nodiscard]] Warnings letterWarnings(const QList<Student>& students);

} // namespace movalab::homework
