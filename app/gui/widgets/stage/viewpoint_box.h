#pragma once

#include "gui/widgets/choice_box.h"
#include "workflow/prepared_run.h"

namespace movalab {

/// A drop-down list of the viewpoints, worded to follow the label "See as".
[[nodiscard]] inline ChoiceBox<Viewpoint>* viewpointBox()
{
    return new ChoiceBox<Viewpoint>({{Viewpoint::Everyone, Tr::tr("everyone")},
                                     {Viewpoint::Signer, Tr::tr("signer")},
                                     {Viewpoint::Verifier, Tr::tr("verifier")},
                                     {Viewpoint::Eavesdropper, Tr::tr("eavesdropper")}});
}

} // namespace movalab
