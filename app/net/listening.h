#pragma once

#include "net/endpoint.h"

class QTcpServer;

namespace movalab {

/// Makes the listener listen. Port 0 takes any that is free. Throws UserError.
void listenOn(QTcpServer& listener, const Endpoint& endpoint);

/// How many of `wanted` sockets this process can open, with some handles to spare for its threads and files.
/// It first raises the process's limit on open files as far as that takes, where the system allows it.
[[nodiscard]] std::size_t affordableSockets(std::size_t wanted);
/// The same for one of two listeners, each of which leaves half of the handles to the other.
[[nodiscard]] std::size_t affordableShareOfSockets(std::size_t wanted);

} // namespace movalab
