#include "teaching/panel_states/walkthrough_state.h"

namespace movalab {

QStringList WalkthroughState::fieldNames()
{
    return {u"example"_s, u"kind"_s,      u"numbers"_s,  u"signatureBits"_s, u"document"_s, u"rounds"_s,
            u"seed"_s,    u"coins"_s,     u"advanced"_s, u"cheat"_s,         u"careless"_s, u"alteredDocument"_s,
            u"symbols"_s, u"viewpoint"_s, u"playing"_s,  u"step"_s};
}

WalkthroughState WalkthroughState::fromJson(const JsonField& object)
{
    return {preparedRunFromJson(object)};
}

QJsonObject WalkthroughState::toJson() const
{
    return {};
}

} // namespace movalab
