// A user's function whose answers we keep must give the same ones ever after. This notices when it does not, by asking
// again as often as a token bucket allows: `credit` is how many questions may be asked now.

/** Questions are asked again at this rate, which is a few percent of the time that passes, but only so many at once. */
const QUESTIONS_A_MILLISECOND = 256;
const MAX_AT_ONCE = 512;
/** A program that tries a function out, or a clock that stands still, lets no time pass. */
const FIRST_CREDIT = 16 * MAX_AT_ONCE;
const CREDIT_A_USE = 1 / 8;

export class AnswerWatch {
  private readonly questions: number[] = [];
  private readonly answers: number[] = [];
  private nextQuestion = 0;
  private credit = FIRST_CREDIT;
  private lastUse = Date.now();
  /** The function may itself use what is being watched. */
  private isAsking = false;

  /** `ask` gives the answer to each question from 0 up to `count`, as a number, or undefined if the function fails. */
  constructor(
    count: number,
    private readonly ask: (question: number) => number | undefined,
  ) {
    for (let question = 0; question < count; question++) {
      const answer = ask(question);
      if (answer === undefined) continue;
      this.questions.push(question);
      this.answers.push(answer);
    }
  }

  /** The first of the next `count` questions whose answer has changed. It comes first again next time. */
  findChange(count: number): number | undefined {
    const { questions, answers } = this;
    if (this.isAsking || !questions.length) return;
    this.isAsking = true;
    try {
      for (let left = count; left > 0; left--) {
        const question = questions[this.nextQuestion];
        if (this.ask(question) !== answers[this.nextQuestion]) return question;
        this.nextQuestion = (this.nextQuestion + 1) % questions.length;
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
    const count = Math.min(Math.floor(this.credit), MAX_AT_ONCE, this.questions.length);
    const changed = this.findChange(count);
    if (changed === undefined) this.credit -= count;
    return changed;
  }
}
