#pragma once

#include "storage/json_field.h"

#include <string>
#include <vector>

namespace movalab {

/// What the grid panel is to show.
struct GridState {
    std::string kind = "legendre";
    /// Whether every value of Hom is shown. If not, only those that follow from the public key have a colour.
    bool seesSecret = true;
    /// Whether rows go by x mod p and columns by x mod q. If not, the cells are in increasing order.
    bool byResidues = false;
    /// The elements picked so far. They are multiplied in pairs: the first by the second, the third by the fourth.
    std::vector<long> picks{};
    /// Elements whose colours a lesson hides for now.
    std::vector<long> covered{};
    /// Whether the Legendre example's two maps are shown side by side, in place of the signer's one.
    bool showsTwoMaps = false;
    /// The key points against which the two maps are tried. If it is empty, they are those of the example.
    std::vector<long> keyPoints{};
    /// Whether the units that cannot be built from those key points and a square are faded.
    bool showsReach = false;

    static constexpr QStringView panelName = u"grid";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static GridState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QJsonObject observedFields() const;
};

} // namespace movalab
