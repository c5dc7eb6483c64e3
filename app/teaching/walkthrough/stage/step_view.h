#pragma once

#include "mova/protocol/step_log.h"
#include "text/formula/formula.h"
#include "text/tone.h"

#include <QMap>

#include <array>

// What the walkthrough shows of one step, as plain values. Every protocol produces these, and render/stage draws them.
// A value that the viewer may not know is never put in, so no painter, export or screen reader can give it away.

namespace movalab::stage {

/// What a click on a part of the picture asks for.
struct Request {
    enum class Kind {
        GoToStep,
        ShowRound,
        ShowSymbol,
        OpenRound,  ///< leaves the overview for this round's numbers
        OpenSymbol, ///< leaves the overview for this symbol's numbers
        ShowOverview,
        ShowNumbers,
        ChangeCoin, ///< the index counts the factors of the question
        AlterSymbol,
        SeeAsSigner,
        SeeAsVerifier,
        ShowSideQuestion,
        ShowStamp,
        MoreRounds,
    };

    Kind kind;
    std::size_t index = 0;
};

/// One of the verifier's random numbers, drawn as a coin. It has no value if the viewer cannot know it.
struct Coin {
    std::optional<ZZ> value{};
};

/// The outcome of a comparison, drawn as a lamp.
struct Comparison {
    bool agrees;
};

/// A box that a student is to fill in.
struct EmptyBox {};

using Cell = std::variant<Tile, Coin, Comparison, EmptyBox>;

/// Cells side by side. A single tile is a strip of one cell.
struct Strip {
    /// A longer strip has no room for numbers on its tiles.
    static constexpr std::size_t mostWithFaces = 3;

    std::vector<Cell> cells;
    /// What a click on a cell asks for. The request's index is that of the cell.
    std::optional<Request::Kind> onClick{};
};

struct Envelope {
    bool isOpen = false;
};

enum class Pictogram { Document, SecretMap, Dice, Key };

/// Anything that can stand in a row of a picture.
using Element = std::variant<Formula, Strip, Envelope, Pictogram>;

/// The signer or the verifier.
struct Party {
    QString name;
    bool wearsMask = false;
    bool isActing = false;
    /// The request or the offer with which this party began the run, once it has been made.
    QString speech{};
    QString secretsTitle{};
    QList<Formula> secrets{};
    /// A secret with a value for each round, drawn below the others.
    Strip secretStrip{};
    /// A few words below the secrets.
    QString note{};
};

/// What everyone knows before the run.
struct Board {
    struct Item {
        QString caption;
        Element content;
    };

    /// The document, in quotation marks or by its name; empty if there is none.
    QString document{};
    std::vector<Item> items{};
    /// The kind of key, such as "Legendre".
    QString kind{};
    /// The document that the signature came with, if `document` is an altered one.
    QString originalDocument{};
};

/// One arrow of the sequence diagram.
struct Move {
    enum class State { Awaited, Sent, BrokenOff };

    mova::Role sender;
    QString title;
    State state = State::Awaited;
    /// Whether the step in view sends this message, or breaks off in its place.
    bool isNew = false;
    std::vector<Element> content{};
};

/// A calculation that is read from left to right.
struct Diagram {
    struct Column {
        Element content;
        Formula name{};    ///< stands above the content
        QString caption{}; ///< stands below it
        /// This column's part of a second calculation below the first, in which the colours are combined.
        Formula term{};
        bool isLeftOut = false;
        std::optional<Request> onClick{};
    };

    std::vector<Column> columns;
};

/// Rows of cells, with a column for each round, symbol or factor.
struct Table {
    struct Row {
        QString label;
        Formula letter;
        std::vector<Cell> cells;
    };

    /// What a column stands for, such as "Round". Columns are numbered from 1 unless they have names.
    QString columnTitle;
    std::vector<Row> rows;
    std::optional<Request::Kind> onClick{};
    QList<Formula> columnNames{};
    /// For each column, whether it is left out of the question; empty if none is.
    std::vector<bool> leftOut{};
};

/// Which round and symbol the working is about. Each is present only if there are several and it matters.
struct Selection {
    struct Position {
        std::size_t index;
        std::size_t count;
    };

    std::optional<Position> round{};
    std::optional<Position> symbol{};
    /// Whether the numbers are shown in place of the overview; nothing if the step has only one of the two.
    std::optional<bool> showsNumbers{};
};

/// What the acting party works out in this step: a picture, with formulas below it.
struct Working {
    std::variant<std::monostate, Diagram, Table> picture{};
    QList<Formula> lines{};
    Selection selection{};
};

/// A question with its answer, shown beside a step, such as "Why this step?".
struct SideQuestion {
    QString question;
    QString answer;
};

/// One entry of the bar of steps.
struct StepLabel {
    enum class State { Done, Current, Ahead, Skipped };

    QString name;
    /// The step that a click goes to.
    std::size_t step;
    State state;
    bool stopsCheater = false;
};

struct StepView {
    std::vector<StepLabel> steps;
    /// What happens now, in plain words.
    QString headline;
    /// A few words beside the headline: whose eyes the run is seen through, or which protocol variant it is.
    QString tag{};
    Party signer{};
    Party verifier{};
    Board board{};
    /// All of the protocol's moves, including those still to come.
    std::vector<Move> moves{};
    Working working{};
    std::array<SideQuestion, 2> sideQuestions{};
    /// The verdict, or what a safeguard has just done.
    std::optional<Stamp> stamp{};
    bool offersMoreRounds = false;
    /// Whether a one-page handout gives this step's working, and not just its reason.
    bool isCentral = true;
    /// For each letter, a sentence on where its value came from.
    QMap<QString, QString> letterOrigins{};

    /// The place of this step in the bar, counting from 1.
    [[nodiscard]] std::size_t number() const;
    /// For example "Step 3 of 9: She builds a question".
    [[nodiscard]] QString numberedHeadline() const;
};

} // namespace movalab::stage
