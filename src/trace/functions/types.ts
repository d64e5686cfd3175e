import { convert } from '../values/convert.js';
import { deepTrail, mapLeaves, withTrail } from '../values/derive.js';
import { NO_MARKS, NO_TRAIL, observed, type Doubt } from '../values/trail.js';
import type { Type } from '../values/types.js';
import { ANY, BOOL, collectionType, NUMBER, STRING } from '../values/unify.js';
import { bool, unknown, type Value } from '../values/value.js';
import type { TerraformFunction } from './context.js';
import { nullable, takes, type Family } from './signature.js';

function conversion(type: Type): TerraformFunction {
  return takes([nullable], ([value]) => convert(value, type));
}

/** Only the outer mark goes. What was a secret stays one, which is how a leak is found. */
function nonsensitive(value: Value): Value {
  const { hazards, sensitive, sensitiveOnOldReleases } = value.trail.marks;
  if (!sensitive && !sensitiveOnOldReleases) return value;
  return withTrail(value, { ...value.trail, marks: hazards.length === 0 ? NO_MARKS : { ...NO_MARKS, hazards } });
}

function issensitive({ trail }: Value): Value {
  return trail.doubts.length > 0 ? unknown({ ...NO_TRAIL, doubts: trail.doubts }) : bool(trail.marks.sensitive);
}

const EPHEMERAL: Doubt = {
  reason: 'the trace does not tell ephemeral values from sensitive ones',
  location: undefined,
};

/** An ephemeral value is among the secrets, so all else passes through. */
function ephemeralasnull(value: Value): Value {
  if (deepTrail(value).secrets.length === 0) return value;
  return mapLeaves(value, (leaf) =>
    leaf.trail.secrets.length === 0 ? leaf : unknown({ ...observed(leaf.trail), doubts: [EPHEMERAL] }),
  );
}

export const TYPES: Family = {
  ephemeralasnull: takes([nullable], ([value]) => ephemeralasnull(value)),
  issensitive: takes([nullable], ([value]) => issensitive(value)),
  nonsensitive: takes([nullable], ([value]) => nonsensitive(value)),
  tobool: conversion(BOOL),
  tolist: conversion(collectionType('list', ANY)),
  tomap: conversion(collectionType('map', ANY)),
  tonumber: conversion(NUMBER),
  toset: conversion(collectionType('set', ANY)),
  tostring: conversion(STRING),
};
