#pragma once

#include "gui/widgets/drawings/filling_picture.h"
#include "teaching/secret_map/two_maps.h"

namespace movalab {

/// Shows a key above the two maps as two grids, says of each whether it fits the key, and compares them at one unit.
class TwoMapsPicture : public FillingPicture {
public:
    explicit TwoMapsPicture(std::function<void(long)> onPick);

    void setState(const GridState& state);

protected:
    void draw(Canvas& canvas, const QRectF& room) const override;

private:
    [[nodiscard]] std::optional<long> pick() const;
    void drawKey(Canvas& canvas, QRectF box) const;
    void drawMap(Canvas& canvas, QRectF box, TwoMaps::Map map) const;
    /// Draws the remainders along the top and the left of the box, and cuts their room off it.
    void drawRemainders(Canvas& canvas, QRectF& box) const;
    void drawUnit(Canvas& canvas, const QRectF& box, TwoMaps::Map map, long x) const;
    void drawComparison(Canvas& canvas, QRectF box) const;
    void drawReach(Canvas& canvas, QRectF box) const;

    std::function<void(long)> m_onPick;
    GridState m_state;
    TwoMaps m_maps{m_state};
};

} // namespace movalab
