// How an EC2NodeClass finds images, subnets, security groups and reservations.
import {
  all,
  any,
  model,
  not,
  refuse,
  type Condition,
  type Cluster,
  type Dictionary,
  type Term,
  type Text,
} from "../../codegen/dsl/index.ts";
import type { Constraint } from "../../codegen/ir/model.ts";
import { has, lacks } from "../../karpenter/releases/versions.ts";
import { since } from "./common.ts";
import { ACCOUNT_ID, awsId, containingAwsId, NOT_EMPTY } from "./formats.ts";

const { string, list, map, object } = model;

/** Each `amiFamily` that has an alias, which is its name in lower case. */
export function aliasedFamilies(cluster?: Cluster): string[] {
  const families = ["AL2", "AL2023", "Bottlerocket", "Windows2019", "Windows2022"];
  return cluster && lacks(cluster, "windows2025") ? families : [...families, "Windows2025"];
}

const termList = { nonEmpty: true, maxSize: 30 };

const tags = map(string({ format: NOT_EMPTY }), {
  description: 'Tags that must all be on the resource. The value `"*"` matches any.',
  keys: { format: NOT_EMPTY },
  maxSize: 20,
});

function hasAny(...fields: Term[]): Condition {
  return any(...fields.map((field) => field.isPresent()));
}

function needsOneOf(fields: Readonly<Record<string, Term>>): Constraint {
  return refuse(not(hasAny(...Object.values(fields))), `This needs one of ${Object.keys(fields).join(", ")}.`);
}

/** A term that has nothing but empty values. */
function selectsNothing(
  cluster: Cluster,
  tags: Dictionary<Text>,
  names: readonly Text[],
  others: readonly Term[],
): Constraint {
  const isEmpty = all(
    hasAny(tags, ...names),
    not(any(tags.hasMembers(), ...names.map((name) => name.matches(NOT_EMPTY.pattern)), hasAny(...others))),
  );
  return refuse(has(cluster, "emptySelectorsRefused") && isEmpty, "This term is empty, so it selects nothing.");
}

const imageFields = {
  id: string({
    description: "One image. It belongs to one region and one architecture.",
    format: containingAwsId("ami"),
  }),
  name: string({ description: "An image name, in which `*` matches anything. The newest match is used." }),
  owner: string({
    description: "With `name` or `tags`, whose images to search: a quoted account id, `self` or `amazon`.",
  }),
  tags,
};

const alias = string({
  description:
    "An EKS-optimized image as `family@version`, such as `al2023@v20240807`. With `@latest`, every new release replaces the nodes. It must be the only term.",
  maxLength: 30,
  format: { pattern: /^[A-Za-z0-9]+@[^\n]+$/u, expected: "family@version, such as al2023@v20240807" },
  constraints: (self, cluster) => {
    const families = aliasedFamilies(cluster).map((family) => family.toLowerCase());
    const isKnown = any(...families.map((family) => self.startsWith(`${family}@`)));
    return [
      refuse(all(self.contains("@"), not(isKnown)), `The family must be one of ${families.join(", ")}.`),
      refuse(
        all(isKnown, self.startsWith("windows"), not(self.matches(/^[^@]*@latest(?:@|$)/))),
        "A Windows alias takes only @latest. To pin an image, select it by id or name.",
      ),
    ];
  },
});

const ID_STANDS_ALONE = "A term with an id can have no name, owner or tags.";
const IMAGES = "The images that nodes may boot. Of all that match a term, the newest that suits the instance is used.";

const imageTerm = object(
  {
    ...imageFields,
    alias,
    ssmParameter: string({
      description: "The name or ARN of an SSM parameter whose value is an image id.",
      since: since("ssmParameter"),
    }),
  },
  {
    constraints: ({ alias, id, name, owner, ssmParameter, tags }, cluster) => [
      needsOneOf({ alias, id, name, tags, ssmParameter }),
      selectsNothing(cluster, tags, [name, ssmParameter], [alias, id]),
      refuse(
        all(alias.isPresent(), hasAny(id, name, owner, tags)).at(alias),
        "A term with an alias can have no id, name, owner or tags.",
      ),
      refuse(all(alias.isAbsent(), id.isPresent(), hasAny(name, owner, tags)).at(id), ID_STANDS_ALONE),
    ],
  },
);

export const amiSelectorTerms = list(imageTerm, {
  description: IMAGES,
  ...termList,
  constraints: (terms) => {
    const isMixed = terms.some(({ alias }) => alias.isAbsent());
    return [
      refuse(
        all(
          isMixed,
          terms.some(({ alias }) => alias.isPresent().at(alias)),
        ),
        "An alias must be the only term.",
      ),
      refuse(all(not(isMixed), terms.count().greaterThan(1)), "There can be only one alias."),
    ];
  },
});

// The CRDs refuse the mixtures below only when every term of the list has one.

export const betaAmiSelectorTerms = list(
  object(imageFields, { constraints: ({ id, name, tags }) => [needsOneOf({ id, name, tags })] }),
  {
    description: `${IMAGES} Left out, the family's latest image is.`,
    ...termList,
    constraints: (terms) => [
      refuse(
        all(
          terms.hasMembers(),
          terms.every(({ id, name, owner, tags }) => all(id.isPresent(), hasAny(name, owner, tags))),
        ),
        ID_STANDS_ALONE,
      ),
    ],
  },
);

export const subnetSelectorTerms = list(
  object(
    { id: string({ description: "One subnet.", format: containingAwsId("subnet") }), tags },
    { constraints: ({ id, tags }, cluster) => [needsOneOf({ id, tags }), selectsNothing(cluster, tags, [], [id])] },
  ),
  {
    description:
      "The subnets that nodes may launch in, and so their zones: all that match any term. In a zone, the one with the most free addresses is used.",
    ...termList,
    constraints: (terms) => [
      refuse(
        all(
          terms.hasMembers(),
          terms.every(({ id, tags }) => all(id.isPresent(), tags.isPresent())),
        ),
        "A term selects by id or by tags, not both. Start a new term with a dash.",
      ),
    ],
  },
);

export const securityGroupSelectorTerms = list(
  object(
    {
      id: string({ description: "One security group.", format: containingAwsId("sg") }),
      name: string({ description: "The group's own name, not its `Name` tag." }),
      tags,
    },
    {
      constraints: ({ id, name, tags }, cluster) => [
        needsOneOf({ id, name, tags }),
        selectsNothing(cluster, tags, [name], [id]),
      ],
    },
  ),
  {
    description: "The security groups of the nodes. Every group that matches any term is attached.",
    ...termList,
    constraints: (terms) => [
      refuse(
        all(
          terms.hasMembers(),
          any(
            terms.every(({ id, name, tags }) => all(id.isPresent(), hasAny(name, tags))),
            terms.every(({ id, name, tags }) => all(name.isPresent(), hasAny(id, tags))),
          ),
        ),
        "A term selects by only one of id, name and tags. Start a new term with a dash.",
      ),
    ],
  },
);

const reservationTerm = object(
  {
    id: string({ description: "One capacity reservation.", format: awsId("cr") }),
    instanceMatchCriteria: string({
      description: "Selects the reservations that any matching instance may use (`open`), or those that must be named.",
      since: since("instanceMatchCriteria"),
      enum: ["open", "targeted"],
    }),
    ownerID: string({ description: "The account that owns the reservations, in quotes.", format: ACCOUNT_ID }),
    tags,
  },
  { constraints: ({ id, tags, instanceMatchCriteria }) => [needsOneOf({ id, tags, instanceMatchCriteria })] },
);

export const capacityReservationSelectorTerms = list(reservationTerm, {
  description: "The capacity reservations to launch into. A pool uses them only if it allows capacity type `reserved`.",
  since: since("capacityReservations"),
  ...termList,
  constraints: (terms) => [
    refuse(
      all(
        terms.hasMembers(),
        terms.every((term) => all(term.id.isPresent(), hasAny(term.tags, term.ownerID, term.instanceMatchCriteria))),
      ),
      "A term with an id can have no other field.",
    ),
  ],
});

export const placementGroupSelector = object(
  {
    id: string({ description: "The placement group's id.", format: awsId("pg") }),
    name: string({ description: "The placement group's name.", format: NOT_EMPTY }),
  },
  {
    description: "The EC2 placement group to launch into, by either name or id.",
    since: since("placementGroups"),
    constraints: ({ id, name }) => [
      needsOneOf({ id, name }),
      refuse(all(id.isPresent(), name.isPresent()), "Give the id or the name, not both."),
    ],
  },
);
