import { type Question, useDashboard } from "../context";
import { Action } from "./Action";
import { Dialog } from "./Dialog";

export function QuestionSheet({ question }: { question: Question }) {
  const { answered, dismissProblem } = useDashboard();
  const cancel = () => {
    dismissProblem();
    answered(question);
  };
  const proceed = async () => {
    if ((await question.proceed()) !== null) answered(question);
  };
  const footer = (
    <>
      <Action onPress={cancel}>{text.common.cancel}</Action>
      <Action look="danger" onPress={proceed}>
        {question.yes}
      </Action>
    </>
  );
  return (
    <Dialog title={question.title} footer={footer} onDismiss={cancel}>
      <p>{question.detail}</p>
    </Dialog>
  );
}
