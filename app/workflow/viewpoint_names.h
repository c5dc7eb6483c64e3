#pragma once

#include "common/enum_names.h"
#include "workflow/prepared_run.h"

namespace movalab {

/// The names by which prepared runs and lessons know the viewpoints.
[[nodiscard]] inline const EnumNames<Viewpoint>& viewpointNames()
{
    static const EnumNames<Viewpoint> names{{Viewpoint::Everyone, "everyone"},
                                            {Viewpoint::Signer, "signer"},
                                            {Viewpoint::Verifier, "verifier"},
                                            {Viewpoint::Eavesdropper, "eavesdropper"}};
    return names;
}

} // namespace movalab
