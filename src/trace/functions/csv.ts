import { normalize } from '../values/text.js';
import { fail, mapping, sequence, string, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { decoder, type RowAt } from './documents.js';
import { loadCsv } from './libraries.cjs';
import type { Family } from './signature.js';

function readRecords(source: string, context: CallContext): { fields: string[]; line: number }[] {
  const { parse, CsvError } = loadCsv();
  const records: { fields: string[]; line: number }[] = [];
  let linesUsed = 0;
  try {
    parse(source.replace(/\r(?=\n|$)/g, ''), {
      record_delimiter: '\n',
      skip_empty_lines: true,
      on_record: (fields, { empty_lines: emptyLines }) => {
        context.spend(fields.length);
        records.push({ fields, line: 1 + linesUsed + emptyLines });
        linesUsed += fields.join().split('\n').length;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) fail('the text is not valid CSV');
    throw error;
  }
  return records;
}

function parseCsv(source: string, rowAt: RowAt, context: CallContext): Value {
  const [header, ...records] = readRecords(source, context);
  const names = header?.fields.map(normalize) ?? fail('the CSV has no header line');
  if (new Set(names).size < names.length) fail('the CSV has two columns of one name');
  const items = records.map(({ fields, line }) => ({
    ...mapping('object', new Map(names.map((name, column) => [name, string(fields[column] ?? '')]))),
    row: rowAt(line),
  }));
  return sequence('list', items);
}

export const CSV_FORMAT: Family = { csvdecode: decoder('csv', parseCsv) };
