#pragma once

#include "gui/widgets/drawings/fitted_picture.h"
#include "teaching/secret_map/hom_map.h"

namespace movalab {

/// Shows the picked units as tiles that are multiplied, above their colours that are added, with an explanation beside
/// them. For a residue that is no unit, it says why that has no colour.
class ProductPicture : public FittedPicture {
public:
    ProductPicture();

    void showProduct(const HomMap& map);
    void showNonUnit(long x, long modulus);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void draw(Canvas& canvas, const QSizeF& room) const override;

private:
    /// What stands to the right of the tiles.
    struct Explanation {
        QString title;
        QString text;
        Formula working{};
    };

    [[nodiscard]] static Explanation explanationOf(const HomMap& map);
    [[nodiscard]] static Explanation explanationOfProduct(const HomMap& map, long product);
    static void drawProduct(Canvas& canvas, const QRectF& box, const HomMap& map);
    void drawExplanation(Canvas& canvas, const QRectF& box) const;

    /// Empty while a non-unit is explained.
    std::optional<HomMap> m_map;
    /// The factor that the non-unit shares with n.
    Formula m_sharedFactor;
    Explanation m_explanation;
};

} // namespace movalab
