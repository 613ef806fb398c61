import type { Event, ScalarEvent } from "js-yaml";
import { isRecord, MAX_DEPTH, type Json, type JsonObject } from "../kube-object";
import { formatPath, type ExactPath } from "../path";
import { keyText, resolvePlain, resolveTagged, type YamlScalar } from "./scalars";

export type Library = typeof import("js-yaml");

const MAX_ALIASED_VALUES = 1_000_000;
/** A long string costs one value for each this many characters, so that it cannot be repeated without bound. */
const CHARACTERS_PER_VALUE = 64;
const ABSENT = -1;

/** The server reads these keywords of a CRD's schema as floats, so rounding them changes nothing. */
const FLOAT_KEYWORDS: unknown[] = ["maximum", "minimum", "multipleOf"];

/** What all documents of one text share. */
export interface YamlContext {
  yaml: Library;
  /** Even its keys must stay out of errors. */
  secret: boolean;
  aliasedValues: number;
}

/**
 * Builds JSON from the parser's events. The library's own builder differs from kubectl on merge keys, repeated keys
 * and unknown tags, and lets aliases share one value.
 */
export class Composer {
  private next = 0;
  private position = 0;
  private aliasDepth = 0;
  private readonly path: ExactPath = [];
  private readonly anchors = new Map<string, number>();
  private readonly aliasTargets = new Map<Event, number>();

  constructor(
    private readonly reading: YamlContext,
    private readonly source: string,
    private readonly events: Event[],
  ) {}

  /** Each document, with the offset at which its content starts. */
  documents(): { value: Json; position: number }[] {
    const documents = [];
    while (this.next < this.events.length) {
      const root = this.events[++this.next];
      const value = this.value(0);
      documents.push({ value, position: root && "start" in root ? root.start : this.position });
      this.next++;
    }
    return documents;
  }

  private value(depth: number): Json {
    const value = this.node(depth);
    if (typeof value === "number" && !Number.isFinite(value)) {
      this.fail(`${this.place()} is infinite or not a number, which JSON cannot hold; put it in quotes`);
    }
    if (typeof value !== "bigint") return value;
    const isFloat = FLOAT_KEYWORDS.includes(this.path.at(-1)) && this.path.includes("openAPIV3Schema");
    if (isFloat || String(Number(value)) === String(value)) return Number(value);
    return this.fail(
      `${this.place()} is an integer too large to carry exactly (beyond 2^53); put it in quotes if it is text`,
    );
  }

  private node(depth: number): Json | bigint {
    const { ALIAS, SCALAR, SEQUENCE, POP } = this.reading.yaml.EVENT_ID;
    const index = this.next++;
    const event = this.events[index];
    if (!event || !("anchorStart" in event)) return null;
    if (depth > MAX_DEPTH) this.fail(`nested more than ${MAX_DEPTH} levels deep, or an alias contains itself`);
    if (this.aliasDepth > 0) this.charge(event.type === SCALAR ? event.valueEnd - event.valueStart : 0);
    else this.position = Math.max(this.position, event.anchorStart, event.type === SCALAR ? event.valueStart : 0);

    if (event.anchorStart !== ABSENT) {
      const name = this.source.slice(event.anchorStart, event.anchorEnd);
      if (event.type === ALIAS) return this.alias(event, name, depth);
      if (this.aliasDepth === 0) this.anchors.set(name, index);
    }
    if (event.type === SCALAR) return this.scalar(event);

    const collection: Json[] | JsonObject = event.type === SEQUENCE ? [] : {};
    while (this.events[this.next]?.type !== POP) {
      if (Array.isArray(collection)) collection.push(this.child(collection.length, depth));
      else this.addPair(collection, depth);
    }
    this.next++;
    return collection;
  }

  private child(step: string | number, depth: number): Json {
    this.path.push(step);
    const value = this.value(depth + 1);
    this.path.pop();
    return value;
  }

  private scalar(event: ScalarEvent): YamlScalar {
    const { getScalarValue, SCALAR_STYLE } = this.reading.yaml;
    const text = getScalarValue(this.source, event);
    if (event.tagStart === ABSENT) return event.style === SCALAR_STYLE.PLAIN ? resolvePlain(text) : text;
    const value = resolveTagged(text, this.source.slice(event.tagStart, event.tagEnd));
    return value === undefined ? this.fail(`${this.place()} does not fit its tag`) : value;
  }

  /** Builds the anchored node again, so that editing one copy leaves the others alone. */
  private alias(event: Event, name: string, depth: number): Json | bigint {
    const target = this.aliasTargets.get(event) ?? this.anchors.get(name);
    if (target === undefined) this.fail("an alias names no earlier anchor; put a value that starts with * in quotes");
    this.aliasTargets.set(event, target);
    const resume = this.next;
    this.next = target;
    this.aliasDepth++;
    const value = this.node(depth);
    this.aliasDepth--;
    this.next = resume;
    return value;
  }

  private charge(characters: number): void {
    this.reading.aliasedValues += 1 + Math.floor(characters / CHARACTERS_PER_VALUE);
    if (this.reading.aliasedValues > MAX_ALIASED_VALUES) {
      this.fail(`aliases expand to more than ${MAX_ALIASED_VALUES.toLocaleString("en")} values`);
    }
  }

  /** Whatever comes later wins, be it a repeated key or a merge. */
  private addPair(map: JsonObject, depth: number): void {
    const event = this.events[this.next];
    const key = this.node(depth + 1);
    if (typeof key === "object") {
      this.fail("a key is null, a list or a map; put it in quotes, and render any {{ template }} first");
    }
    if (key !== "<<" || (event as ScalarEvent).style !== this.reading.yaml.SCALAR_STYLE.PLAIN) {
      const name = keyText(key);
      return setOwn(map, name, this.child(name, depth));
    }
    // Among the maps of one merge, though, the first wins.
    for (const merged of [this.value(depth + 1)].flat().reverse()) {
      if (!isRecord(merged)) this.fail("<< needs a map or a list of maps");
      for (const [name, value] of Object.entries(merged)) setOwn(map, name, value);
    }
  }

  private place(): string {
    return this.reading.secret || this.path.length === 0 ? "a value" : formatPath(this.path);
  }

  private fail(reason: string): never {
    return this.reading.yaml.YAMLException.throwAt(this.source, this.position, reason);
  }
}

function setOwn(map: JsonObject, key: string, value: Json | undefined): void {
  if (key !== "__proto__") map[key] = value;
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}
