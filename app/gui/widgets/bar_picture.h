#pragma once

#include "gui/widgets/picture.h"

namespace movalab {

/// A few labelled bars on one linear scale.
class BarPicture : public Picture {
public:
    struct Bar {
        QString name;
        double length;
        QString note;
        /// Whether it is drawn in the colour of a good result.
        bool isGood = false;
    };

    BarPicture(int mostBars, const QString& description);

    void setBars(std::vector<Bar> bars);

protected:
    void draw(QPainter& painter) const override;

private:
    std::vector<Bar> m_bars;
};

} // namespace movalab
