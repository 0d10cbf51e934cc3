// A repository that holds several clusters forks somewhere. Each object gets the branches that lead to it.

export interface Branch {
  /** The folder, or file, at which the paths part. */
  readonly fork: string;
  /** Equal for branches that go together. A named branch goes with its namesakes at other forks. */
  readonly name: string;
  /** The folder's name shows the fork. Otherwise only a repeated object does. */
  readonly isNamed: boolean;
  readonly stage?: string;
}

/** Folders whose children are alternatives. */
const FORKS = /^(clusters|envs?|environments?|overlays?|stages?|regions?|accounts?|examples?|samples?|blueprints?)$/i;
const SHARED = /^[_.]?(bases?|common|shared|components?|global|all|defaults?)$/i;

const STAGES = {
  production: ["prod", "production", "prd"],
  preproduction: ["preprod", "nonprod"],
  staging: ["staging", "stage", "stg"],
  development: ["dev", "development"],
  qa: ["qa", "uat"],
  sandbox: ["sandbox"],
};

/** Of a name with several of these words, the first here decides. */
const STAGE_OF_WORD = new Map(Object.entries(STAGES).flatMap(([stage, words]) => words.map((word) => [word, stage])));

function stageIn(segment: string): string | undefined {
  const words = segment.toLowerCase().split(/[^a-z]+/);
  for (const [word, stage] of STAGE_OF_WORD) if (words.includes(word)) return stage;
  return undefined;
}

/** The forks that the names along a path show. Its last two segments are the file and the object's place in it. */
export function namedBranches(segments: readonly string[]): Branch[] {
  return segments.slice(0, -1).flatMap((segment, index, path) => {
    const isFolder = index < path.length - 1;
    const stage = stageIn(segment);
    const isAlternative = isFolder && FORKS.test(path[index - 1] ?? "") && !SHARED.test(segment);
    if (isAlternative) return [{ fork: path.slice(0, index).join("/"), name: segment, isNamed: true, stage }];
    return stage ? [{ fork: "stage", name: stage, isNamed: true, stage }] : [];
  });
}

/** No cluster takes both. It gives the branch of the first at which they part, a named one if there is any. */
export function diverge(left: readonly Branch[], right: readonly Branch[]): Branch | undefined {
  let first: Branch | undefined;
  for (const own of left) {
    for (const other of right) {
      const isOtherStage = own.stage && other.stage && own.stage !== other.stage;
      if (!isOtherStage && (own.fork !== other.fork || own.name === other.name)) continue;
      if (own.isNamed) return own;
      first ??= own;
    }
  }
  return first;
}

/** Every cluster that takes the first takes the second. */
export function implies(own: readonly Branch[], other: readonly Branch[]): boolean {
  return other.every(({ name, stage }) =>
    own.some(
      (branch) =>
        branch.name === name || (stage !== undefined && STAGE_OF_WORD.get(name) === stage && branch.stage === stage),
    ),
  );
}
