#include "gui/shell/panel_table.h"

#include "common/text.h"

namespace movalab {

const std::vector<PanelEntry>& panelTable()
{
    static const QString learn = Tr::tr("Learn");
    static const QString use = Tr::tr("Use");
    static const QString explore = Tr::tr("Explore");
    static const QString teach = Tr::tr("Teach");
    static const std::vector<PanelEntry> table{
        {PanelId::Lessons, learn, Icon::School, Tr::tr("Lessons"),
         Tr::tr("See what an undeniable signature is, and take the course one short lesson at a time."),
         u"lessons.md"_s, Qt::CTRL | Qt::Key_1},
        {PanelId::SecretMap, learn, Icon::Grid, Tr::tr("The secret map"),
         Tr::tr("The signer's secret gives each number a colour. When numbers multiply, their colours add."),
         u"secret-map.md"_s, Qt::CTRL | Qt::Key_2},
        {PanelId::Walkthrough, learn, Icon::Swap, Tr::tr("Walkthrough"),
         Tr::tr("Follow the signer, step by step, as he proves a signature true or false."), u"walkthrough.md"_s,
         Qt::CTRL | Qt::Key_3},
        {PanelId::Chaum, learn, Icon::Book, Tr::tr("Chaum's scheme"),
         Tr::tr("Follow the first undeniable signature, the one in the textbooks, step by step."), u"chaum.md"_s,
         Qt::CTRL | Qt::Key_U},
        {PanelId::Games, learn, Icon::Puzzle, Tr::tr("Games"),
         Tr::tr("Take the part of a verifier, a liar or a forger, and see how far you get."), u"games.md"_s,
         Qt::CTRL | Qt::Key_G},
        {PanelId::Lab, learn, Icon::Flask, Tr::tr("Cheating lab"),
         Tr::tr("Let cheaters try many times, and count how often they win."), u"cheating-lab.md"_s,
         Qt::CTRL | Qt::Key_4},
        {PanelId::Keys, use, Icon::Key, Tr::tr("Keys"),
         Tr::tr("Make a key, see which part is public and which is secret, and pass the public part on."), u"keys.md"_s,
         Qt::CTRL | Qt::Key_5},
        {PanelId::Sign, use, Icon::Pencil, Tr::tr("Sign"),
         Tr::tr("Sign a text or a file, and see where the signature comes from."), u"sign.md"_s, Qt::CTRL | Qt::Key_6},
        {PanelId::Check, use, Icon::Shield, Tr::tr("Check"),
         Tr::tr("Find out whether a signature belongs to a document."), u"check.md"_s, Qt::CTRL | Qt::Key_7},
        {PanelId::Answer, use, Icon::Conversation, Tr::tr("Answer requests"),
         Tr::tr("Be the signer: confirm or deny your signatures for people at other computers."),
         u"network.md#answer-requests"_s, Qt::CTRL | Qt::Key_8},
        {PanelId::Algorithms, explore, Icon::Sigma, Tr::tr("Algorithms"),
         Tr::tr("Step through the arithmetic behind the signatures, with numbers of your own."), u"algorithms.md"_s,
         Qt::CTRL | Qt::Key_9},
        {PanelId::Timings, explore, Icon::Stopwatch, Tr::tr("Timings"),
         Tr::tr("Measure how fast the algorithms are on this computer, and export the chart."),
         u"timings.md#the-panel"_s, Qt::CTRL | Qt::Key_T},
        {PanelId::Hall, teach, Icon::People, Tr::tr("Lecture hall"),
         Tr::tr("Let every student be a verifier, from a phone, with nothing to install."), u"lecture-hall.md"_s,
         Qt::CTRL | Qt::Key_L},
        {PanelId::Homework, teach, Icon::Assignment, Tr::tr("Homework"),
         Tr::tr("Practise with small numbers, do your homework, or set and mark a class's."), u"homework.md"_s,
         Qt::CTRL | Qt::Key_H},
    };
    return table;
}

const PanelEntry& panelEntry(PanelId id)
{
    return *std::ranges::find(panelTable(), id, &PanelEntry::id);
}

} // namespace movalab
