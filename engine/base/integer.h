#pragma once

#include <NTL/ZZ.h>

#include <vector>

namespace movalab {

using NTL::ZZ;
using Integers = std::vector<ZZ>;

} // namespace movalab
