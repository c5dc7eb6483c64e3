// What the program tells a phone. docs/reference/lecture-hall.md describes each field.

export interface PublishedDocument {
  text: string;
  symbols: string[];
  /** It is missing for rsa, whose signatures are too long for words. */
  words?: string;
}

export interface CheckActivity {
  type: "check";
  keyId: string;
  documents: PublishedDocument[];
}

export interface LiarActivity {
  type: "liar";
  keyId: string;
  document: PublishedDocument;
  /** The rounds that the lecturer has opened so far. */
  round: number;
  /** The rounds that the program has seen this student finish. */
  played: number;
}

/** A stretch of a paragraph: words, or a formula. */
export type Span = { text: string; bold?: boolean } | { mathml: string; block?: boolean };
export type RichText = Span[][];

export interface VoteActivity {
  type: "vote";
  /** It is missing until the lecturer has asked something. */
  question?: {
    number: number;
    context: RichText;
    prompt: RichText;
    choices: RichText[];
    chosen?: number;
    /** It is missing until the lecturer reveals the votes. */
    result?: { counts: number[]; right?: number; explanation: RichText };
  };
}

export type Activity = CheckActivity | LiarActivity | VoteActivity;

export interface HallState {
  revision: string;
  nickname: string;
  activity: Activity;
}
