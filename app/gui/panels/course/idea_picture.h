#pragma once

#include "gui/widgets/drawings/fitted_picture.h"

namespace movalab {

/// A picture of the signer and the verifier talking about the example document and its real signature.
class IdeaPicture : public FittedPicture {
public:
    IdeaPicture();

protected:
    void draw(Canvas& canvas, const QSizeF& room) const override;

private:
    void drawBoard(Canvas& canvas, const QRectF& box) const;
    void drawSigner(Canvas& canvas, const QRectF& box) const;
    static void drawVerifier(Canvas& canvas, const QRectF& box);

    QString m_words;
    /// The signature's symbols, which are the true colours of the document's points.
    QList<HomValue> m_colours;
};

} // namespace movalab
