#pragma once

#include <QJsonObject>

#include <chrono>

namespace movalab {

/// Describes the processor and the system. It names neither the host nor the user, since results get published.
[[nodiscard]] QJsonObject describeMachine();
/// This program's version, its compiler and its libraries.
[[nodiscard]] QJsonObject describeProgram();

[[nodiscard]] double physicalMemoryBytes();
/// How long the calling thread has had a processor, in all.
[[nodiscard]] std::chrono::duration<double> threadProcessorTime();

} // namespace movalab
