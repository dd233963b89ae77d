// Starts the compiled C++, and lends it what src/host/browser/imports.hpp and src/site declare.
import type { Answer, JobView, Question, Start } from "../messages";
import type { Chance } from "./chance";
import type { Databases } from "./databases";
import type { Stages } from "./stages";

/** What one call into the module is about. */
export interface Errand {
  question: Question;
  chance: Chance;
  stages?: Stages;
  onAnswer(answer: Answer): void;
  onView(view: JobView): void;
}

export interface Core {
  answer(errand: Errand): void;
  work(errand: Errand): void;
}

/** What the worker fetches only when the module asks for it. */
export interface Supplies {
  databases: Databases;
  solverFile(name: string): Uint8Array;
}

const NOT_MADE = -1;
const WASI_UNSUPPORTED = 52;

function decodeText(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  return new TextDecoder(mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8").decode(bytes);
}

export async function startCore({ module, mebibytes }: Start, { databases, solverFile }: Supplies): Promise<Core> {
  let errand: Errand;
  let given: Uint8Array;
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
  const bytesAt = (at: number, size?: number) => new Uint8Array(exported.memory.buffer, at, size);
  const textAt = (at: number, size = bytesAt(at).indexOf(0)) => decoder.decode(bytesAt(at, size));
  const stages = () => errand.stages as Stages;

  function give(value: string | Uint8Array): number {
    given = typeof value === "string" ? encoder.encode(value) : value;
    return given.length;
  }

  const page = {
    copy_given: (at: number) => bytesAt(at).set(given),
    fill_with_entropy: (at: number, size: number) => errand.chance.fill(bytesAt(at, size)),
    memory_allowance: () => mebibytes,
    solver_file: (name: number) => give(solverFile(textAt(name))),
    decode_text: (at: number, size: number) => give(decodeText(bytesAt(at, size))),
    compose: (at: number, size: number) => give(textAt(at, size).normalize()),

    profiles_exist: () => give(databases.profilesExist()),
    open_database: (at: number, size: number) => give(databases.open(bytesAt(at, size))),
    run_statement: (connection: number, sql: number, values: number) =>
      give(databases.runStatement(connection, textAt(sql), JSON.parse(textAt(values)))),
    run_script: (connection: number, sql: number) => give(databases.runScript(connection, textAt(sql))),
    database_bytes: (connection: number) => give(databases.bytesOf(connection)),
    close_database: (connection: number) => databases.close(connection),

    question_method: () => give(errand.question.method),
    question_path: () => give(errand.question.path),
    question_body: () => give(errand.question.body),
    give_answer: (status: number, body: number) => errand.onAnswer({ status, body: textAt(body) }),
    show_job: (view: number) => errand.onView(JSON.parse(textAt(view))),

    begin_stage: (count: number) => stages().begin(count),
    choose_part: () => stages().choose(),
    keep_part: (part: number, at: number, size: number) => stages().keep(part, bytesAt(at, size).slice()),
    kept_part(part: number) {
      const bytes = stages().bytesOf(part);
      return bytes ? give(bytes) : NOT_MADE;
    },
  };

  // The C library's own needs: a clock, an empty environment and a way to throw. It has no files.
  const system: Record<string | symbol, unknown> = {
    clock_time_get(clock: number, _precision: bigint, at: number) {
      const ms = clock === 0 ? Date.now() : performance.now();
      new DataView(exported.memory.buffer).setBigUint64(at, BigInt(Math.round(ms * 1e6)), true);
      return 0;
    },
    environ_sizes_get(count: number, size: number) {
      for (const at of [count, size]) bytesAt(at, 4).fill(0);
      return 0;
    },
    environ_get: () => 0,
    __throw_exception_with_stack_trace(exception: number) {
      throw Reflect.construct(Reflect.get(WebAssembly, "Exception"), [exported.__cpp_exception, [exception]]);
    },
  };
  const orUnsupported = new Proxy(system, { get: (known, name) => known[name] ?? (() => WASI_UNSUPPORTED) });
  const imports = { page, env: orUnsupported, wasi_snapshot_preview1: orUnsupported } as WebAssembly.Imports;
  const exported = (await WebAssembly.instantiate(module, imports)).exports as unknown as {
    memory: WebAssembly.Memory;
    __cpp_exception: unknown;
  } & Record<"_initialize" | "answer" | "work", () => void>;
  exported._initialize();

  const entry = (call: () => void) => (next: Errand) => {
    errand = next;
    call();
  };
  return { answer: entry(exported.answer), work: entry(exported.work) };
}
