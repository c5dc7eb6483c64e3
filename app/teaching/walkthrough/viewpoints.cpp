#include "teaching/walkthrough/viewpoints.h"

#include <map>

namespace movalab {

QString viewpointText(Viewpoint viewpoint)
{
    switch (viewpoint) {
    case Viewpoint::Signer:
        return Tr::tr("As he sees it");
    case Viewpoint::Verifier:
        return Tr::tr("As she sees it");
    case Viewpoint::Eavesdropper:
        return Tr::tr("As an eavesdropper sees it");
    case Viewpoint::Everyone:
        break;
    }
    return {};
}

Viewpoint viewpointAfter(Viewpoint viewpoint)
{
    using enum Viewpoint;
    const std::map<Viewpoint, Viewpoint> next{
        {Everyone, Signer}, {Signer, Verifier}, {Verifier, Eavesdropper}, {Eavesdropper, Everyone}};
    return next.at(viewpoint);
}

Viewpoint viewpointAfterClick(Viewpoint viewpoint, bool isOnSigner)
{
    const Viewpoint clicked = isOnSigner ? Viewpoint::Signer : Viewpoint::Verifier;
    return clicked == viewpoint ? Viewpoint::Everyone : clicked;
}

} // namespace movalab
