#pragma once

#include "gui/widgets/drawings/filling_picture.h"
#include "hall/hall.h"

namespace movalab::hall {

/// Where students can join.
struct JoinAddress {
    /// The page's address, as the QR code holds it. It is empty while the hall is closed.
    QString url;
    /// Whether other devices can reach it.
    bool isOnNetwork = false;
};

/// One student in a picture.
struct StudentTile {
    const Student* student;
    /// No tone means that the student has not acted yet.
    std::optional<Tone> tone;
    /// A sign or a number that says the same as the colour.
    QString mark;
    /// What the mark means, for a screen reader.
    QString status;
};

/// What the projector shows of the lecture hall. It paints the hall as it is at that moment.
class HallPicture : public FillingPicture {
public:
    /// Call this when the hall has changed.
    void refresh() { contentChanged(); }

protected:
    /// The hall and the address must outlive the picture.
    HallPicture(const Hall& hall, const JoinAddress& address, const QString& accessibleName);

    [[nodiscard]] const Hall& hall() const { return m_hall; }
    [[nodiscard]] const JoinAddress& address() const { return m_address; }

    /// Draws a heading across the top, and a small QR code for latecomers at the right. Returns the room that is left.
    QRectF drawFrame(Canvas& canvas, QRectF room, const QString& heading, const QString& explanation) const;
    /// Fills the box with the tiles, as large as they fit. Where they are too many for names, they have only marks.
    void drawTiles(Canvas& canvas, const QRectF& box, const std::vector<StudentTile>& tiles) const;

    /// How many tiles fit the box with their names.
    [[nodiscard]] static std::size_t namedTileCapacity(const QSizeF& box);

    /// The address without "http://", as a student types it.
    [[nodiscard]] QString shortAddress() const;
    /// How many are in, how many of them are simulated, whether the door is closed, and who waits.
    [[nodiscard]] QStringList attendanceLines() const;

private:
    void drawTile(Canvas& canvas, const QRectF& box, const StudentTile& tile, bool showsName) const;

    const Hall& m_hall;
    const JoinAddress& m_address;
};

inline constexpr Qt::Alignment alignedLeft = Qt::AlignLeft | Qt::AlignVCenter;

} // namespace movalab::hall
