// The activity "Vote": a question with its choices, and the bars once the lecturer has revealed them.

import { plural, tr } from "../language.js";
import { button, element, errorNotice, fill, notice } from "./elements.js";
import { fetchText } from "./hall.js";
import { richText } from "./rich_text.js";

/** @typedef {NonNullable<import("./types.js").VoteActivity["question"]>} Question */

/**
 * The bar and the count under a choice.
 * @param {NonNullable<Question["result"]>} result
 * @param {number} index
 */
function barOf({ counts, right }, index) {
  const bar = element("span", index === right ? "bar good" : "bar info");
  bar.style.width = `${(100 * counts[index]) / Math.max(...counts, 1)}%`;
  const votes = plural("%n votes", "%n vote", counts[index]);
  return [
    bar,
    element(
      "span",
      "split",
      element("span", "muted", votes),
      index === right ? element("span", "badge good", tr("✓ Right")) : null,
    ),
  ];
}

/** @param {Question} question */
function statusOf({ chosen, result }) {
  if (!result) {
    const counted = tr("Your vote is in. You can change it until the lecturer reveals the result.");
    return chosen === undefined ? element("p", "muted", tr("Tap your answer.")) : notice("info", counted);
  }
  if (chosen === undefined || result.right === undefined) {
    return notice("info", tr("The vote is over."));
  }
  return chosen === result.right
    ? notice("good", tr("You were right."))
    : notice("caution", tr("Your answer was not the right one."));
}

export class VoteView {
  /** @param {import("./types.js").VoteActivity} activity */
  constructor(activity) {
    this.element = element("div", "stack");
    this.status = element("div", "stack");
    /** @type {HTMLButtonElement[]} */
    this.choices = [];
    this.questionNumber = activity.question?.number;
    this.update(activity);
  }

  /**
   * Takes the activity's new state. Returns false if that needs a new view.
   * @param {import("./types.js").Activity} activity
   */
  update(activity) {
    if (activity.type !== "vote" || activity.question?.number !== this.questionNumber) {
      return false;
    }
    const { question } = activity;
    if (!question) {
      fill(this.element, element("h1", "", tr("Vote")), notice("info", tr("Wait for the lecturer's question.")));
      return true;
    }
    const focused = this.choices.findIndex((choice) => choice === document.activeElement);
    this.choices = question.choices.map((_, index) => this.choiceButton(question, index));
    fill(this.status, statusOf(question), question.result ? richText(question.result.explanation) : null);
    fill(
      this.element,
      element("h1", "", tr("Vote")),
      richText(question.context),
      richText(question.prompt, "document"),
      ...this.choices,
      this.status,
    );
    this.choices[focused]?.focus({ preventScroll: true });
    return true;
  }

  /**
   * @private
   * @param {Question} question
   * @param {number} index
   */
  choiceButton({ number, choices, chosen, result }, index) {
    const made = button("", "choice", async () => {
      try {
        await fetchText("/api/vote", { question: number, choice: index });
      } catch (error) {
        fill(this.status, errorNotice(error));
      }
    });
    const letter = element("strong", "", String.fromCharCode("A".charCodeAt(0) + index));
    fill(made, element("span", "beside", letter, richText(choices[index])), ...(result ? barOf(result, index) : []));
    made.setAttribute("aria-pressed", String(index === chosen));
    made.disabled = result !== undefined;
    return made;
  }
}
