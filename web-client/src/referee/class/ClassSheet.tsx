import { useMemo, useState } from "preact/hooks";
import { Alert } from "../../shared/Alert";
import { bibName, bibNumbers } from "../../shared/bibs";
import { Choices } from "../../shared/Choices";
import { FileButton } from "../../shared/FileButton";
import { isolate } from "../../shared/isolate";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";
import { Stepper } from "../parts/Stepper";
import { TickList, useTicks } from "../parts/ticks";
import { listOf, peopleOf } from "../seats/names";
import "./class.css";
import { FORMS, type Form, fold, fullName, type Pupil, readClassList } from "./class-list";
import type { Remark } from "./table";

const USUAL_CLASS = 24;
const MOST_REMARKS = 6;
/** A school system's export of a full room is a fraction of this. */
const MOST_FILE_BYTES = 200_000;

/** Takes a list of names, shows them as they were read, and adds them all at once. */
export function ClassSheet() {
  const { state, info, actAndClose } = useDashboard();
  const { max_people: most = 0, max_name_length: longest = 0 } = info;
  const [source, setSource] = useState("");
  const [form, setForm] = useState<Form>("first");
  const [unnamed, setUnnamed] = useState(USUAL_CLASS);
  const list = useMemo(() => readClassList(source, form, longest), [source, form, longest]);

  const here = new Set(state.seats.map(({ name }) => fold(name)));
  const known = list.pupils.filter(({ name }) => here.has(fold(name)));
  const pupils = list.pupils.filter((pupil) => !known.includes(pupil));
  const absent = useTicks(pupils.map(keyOf));
  const left = most - peopleOf(state.seats).length;

  const isEmpty = source.trim() === "";
  const lastBib = bibNumbers(state.seats).pop() ?? 0;
  const people = isEmpty
    ? Array.from({ length: unnamed }, (_, index) => ({ name: bibName(lastBib + index + 1) }))
    : pupils.map((pupil) => ({ name: pupil.name, absent: absent.ticked.includes(keyOf(pupil)) }));
  const submit = (
    <Action
      look={isEmpty ? "" : "primary"}
      disabled={people.length === 0 || people.length > left}
      onPress={() => actAndClose({ type: "enrol", people })}
    >
      {text.setup.class.submit({ count: people.length })}
    </Action>
  );
  return (
    <Sheet wide title={text.setup.class.add} hasDraft={!isEmpty} footer={!isEmpty && submit}>
      <Source value={source} onChange={setSource} />
      {isEmpty && (
        <div class="dash-stack class-unnamed">
          <Stepper
            label={text.setup.class.numbered}
            hint={text.setup.class.numberedHint}
            value={unnamed}
            min={1}
            max={most}
            onChange={setUnnamed}
          />
          {submit}
        </div>
      )}
      <Alert sentence={people.length > left ? text.setup.class.tooMany({ most, left }) : null} />
      <Alert sentence={!isEmpty && list.pupils.length === 0 ? text.setup.class.none : null} />
      <Remarks remarks={list.remarks} longest={longest} />
      {known.length > 0 && (
        <p class="dash-hint">{text.setup.class.known({ names: listOf(known) })}</p>
      )}
      <FormChoice example={list.pupils.find(({ last }) => last)} value={form} onChange={setForm} />
      {pupils.length > 0 && pupils.length <= most && (
        <>
          <p role="status">
            <b>{text.setup.class.asRead({ count: pupils.length })}</b>
          </p>
          <TickList
            narrow
            ticks={absent}
            items={pupils.map((pupil) => ({ id: keyOf(pupil), label: <AsRead pupil={pupil} /> }))}
          />
        </>
      )}
    </Sheet>
  );
}

/** A tick stays with its person while lines above are edited. Only twins need their number. */
const keyOf = (pupil: Pupil) => `${fullName(pupil)} ${pupil.name.replace(/\D/g, "")}`;

function AsRead({ pupil }: { pupil: Pupil }) {
  return (
    <span>
      <bdi>{pupil.name}</bdi>{" "}
      {fullName(pupil) !== pupil.name && <bdi class="dash-hint">{fullName(pupil)}</bdi>}
    </span>
  );
}

/** A file's text goes into the box, where any row can be mended. */
function Source({ value, onChange }: { value: string; onChange(source: string): void }) {
  const [problem, setProblem] = useState<string | null>(null);
  const take = (source: string | null) => {
    setProblem(source === null ? text.setup.class.notText : null);
    if (source !== null) onChange(source);
  };
  const open = (file: File) => {
    if (file.size > MOST_FILE_BYTES) return take(null);
    const reader = new FileReader();
    reader.onload = () => take(String(reader.result).includes("\0") ? null : String(reader.result));
    reader.onerror = () => setProblem(text.setup.class.unreadable);
    reader.readAsText(file);
  };
  return (
    <>
      <label class="field">
        {text.setup.class.paste}
        <textarea
          class="input class-source"
          data-first
          rows={4}
          wrap="off"
          spellcheck={false}
          value={value}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </label>
      <FileButton class="button small" label={text.setup.class.file} onFile={open} />
      <Alert sentence={problem} />
    </>
  );
}

function Remarks({ remarks, longest }: { remarks: Remark[]; longest: number }) {
  const sentence = ({ row, cause, cell }: Remark) =>
    (cause === "skipped" ? text.setup.class.skipped : text.setup.class.problems[cause])({
      row,
      cell: isolate(cell.slice(0, 2 * longest)),
      most: longest,
    });
  const count = remarks.length - MOST_REMARKS;
  if (remarks.length === 0) return null;
  return (
    <ul class="dash-list class-remarks">
      {remarks.slice(0, MOST_REMARKS).map((remark) => (
        <li key={sentence(remark)} class={remark.cause === "skipped" ? "dash-hint" : "problem"}>
          {sentence(remark)}
        </li>
      ))}
      {count > 0 && <li class="problem">{text.setup.class.moreProblems({ count })}</li>}
    </ul>
  );
}

function FormChoice(props: { example?: Pupil; value: Form; onChange(form: Form): void }) {
  const { example, ...choice } = props;
  if (!example) return null;
  const labels = { first: example.first, last: example.last, full: fullName(example) };
  const options = FORMS.map((value) => ({ value, label: labels[value] }));
  return <Choices legend={text.setup.class.form} options={options} {...choice} />;
}
