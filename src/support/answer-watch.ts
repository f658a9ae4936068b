// A user's function whose answers we keep must give the same ones ever after. This notices when it does not, by asking
// again as often as a token bucket allows: `credit` is how many questions may be asked now.

/** Questions are asked again at this rate, which is a few percent of the time that passes, but only so many at once. */
const QUESTIONS_A_MILLISECOND = 256;
const MAX_AT_ONCE = 512;
/** A program that tries a function out, or a clock that stands still, lets no time pass. */
const FIRST_CREDIT = 16 * MAX_AT_ONCE;
const CREDIT_A_USE = 1 / 8;

export class AnswerWatch {
  private nextQuestion = 0;
  private credit = FIRST_CREDIT;
  private lastUse = Date.now();
  /** The function may itself use what is being watched. */
  private isAsking = false;

  /** Questions are numbered from 0 up to `questions`. */
  constructor(
    private readonly questions: number,
    private readonly hasChanged: (question: number) => boolean,
  ) {}

  /** The first of the next `count` questions whose answer has changed. It comes first again next time. */
  findChange(count: number): number | undefined {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      for (let left = count; left > 0; left--) {
        if (this.hasChanged(this.nextQuestion)) return this.nextQuestion;
        this.nextQuestion = (this.nextQuestion + 1) % this.questions;
      }
    } finally {
      this.isAsking = false;
    }
  }

  /** The same for as many questions as can be afforded by now. */
  findChangeOnUse(): number | undefined {
    const now = Date.now();
    const earned = Math.max(now - this.lastUse, 0) * QUESTIONS_A_MILLISECOND + CREDIT_A_USE;
    this.credit = Math.min(this.credit + earned, FIRST_CREDIT);
    this.lastUse = now;
    const count = Math.min(Math.floor(this.credit), MAX_AT_ONCE, this.questions);
    const changed = this.findChange(count);
    if (changed === undefined) this.credit -= count;
    return changed;
  }
}

/** Watches the answers that `ask` gives now: numbers, or undefined where the function fails, which is not asked again. */
export function watchAnswers(questions: number, ask: (question: number) => number | undefined): AnswerWatch {
  const answers = Array.from({ length: questions }, (_, question) => ask(question));
  return new AnswerWatch(
    questions,
    (question) => answers[question] !== undefined && ask(question) !== answers[question],
  );
}

/** `what` is a user's function, and `question` the case that it now answers otherwise. */
export function changedAnswer(what: string, question: string): TypeError {
  return new TypeError(
    `${what} has changed its answer for ${question}, and the old one is kept; ` +
      'for each value of a parameter, make a new rule and use copy({ rule })',
  );
}
