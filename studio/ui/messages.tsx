import { signal } from "@preact/signals";
import { Button, Dialog } from "./controls.tsx";

export interface Question {
  title: string;
  message: string;
  /** The last is the main one. */
  answers: string[];
  danger?: boolean;
}

const NOTICE_MS = { plain: 3000, error: 9000 };

const questions = signal<(Question & { settle(answer?: string): void })[]>([]);
const notice = signal<{ text: string; tone: keyof typeof NOTICE_MS }>();
let noticeTimer = 0;

/** Undefined when the dialog is closed without an answer. */
export function ask(question: Question): Promise<string | undefined> {
  return new Promise((resolve) => {
    const settle = (answer?: string) => {
      questions.value = questions.value.filter((each) => each.settle !== settle);
      resolve(answer);
    };
    questions.value = [...questions.value, { ...question, settle }];
  });
}

export function notify(text: string, tone: keyof typeof NOTICE_MS = "plain"): void {
  notice.value = { text, tone };
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.value = undefined), NOTICE_MS[tone]);
}

export const notifyError = (error: unknown): void => notify((error as Error).message, "error");

export function Messages() {
  const [question] = questions.value;
  const shown = notice.value;
  const lookOf = (answer: string) =>
    answer !== question?.answers.at(-1) ? undefined : question.danger ? "danger" : "primary";
  return (
    <>
      {question && (
        <Dialog
          key={question}
          title={question.title}
          onClose={() => question.settle()}
          actions={question.answers.map((answer) => (
            <Button key={answer} look={lookOf(answer)} onClick={() => question.settle(answer)}>
              {answer}
            </Button>
          ))}
        >
          <p>{question.message}</p>
        </Dialog>
      )}
      <div role="status">
        {shown && (
          // A popover, so that it shows over a dialog too.
          <p key={shown} class={`notice card ${shown.tone}`} popover="manual" ref={(element) => element?.showPopover()}>
            {shown.text}
          </p>
        )}
      </div>
    </>
  );
}
