#pragma once

namespace movalab {

/// Counts the passes of an algorithm's main loop, as Oswald's tables do. Timed runs pass a null pointer.
struct PassCounter {
    long passes = 0;
};

inline void countPass(PassCounter* counter)
{
    if (counter) {
        ++counter->passes;
    }
}

} // namespace movalab
