#pragma once

#include <string>
#include <string_view>

namespace movalab::inline base {

/// Returns the table's entry with the given id, or null if there is none.
template <class Table>
const Table::value_type* findById(const Table& table, std::string_view id)
{
    for (const auto& entry : table) {
        if (entry.id == id) {
            return &entry;
        }
    }
    return nullptr;
}

/// The table's ids as "a, b, c", for an error that lists the choices.
template <class Table>
std::string listIds(const Table& table)
{
    std::string list;
    for (const auto& entry : table) {
        list += list.empty() ? "" : ", ";
        list += entry.id;
    }
    return list;
}

} // namespace movalab::inline base
