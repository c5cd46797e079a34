// What a referee's form is made of. Each field's key is a key of the action that the form sends.
import type { IconName } from '../../ui';
import { type Action, areFoes, type Kind, onField, type Options, unitNamed, type View } from '../types';

export type Values = Record<string, string | number | boolean | string[] | undefined>;

export interface FormField {
  key: string;
  label: string;
  /** A list is a choice of one, unless `several`. */
  takes: 'text' | 'number' | 'flag' | string[];
  several?: boolean;
  optional?: boolean;
  start?: string | number;
  hint?: string;
}

export interface Form {
  title: string;
  icon: IconName;
  help: string;
  button?: string;
  kinds?: Kind[];
  fields: (view: View, values: Values, options?: Options) => (FormField | false)[];
  /** By default, the values under the form's id. */
  action?: (values: Values) => Action;
}

export const names = (items: { name: string }[]): string[] => items.map(({ name }) => name);
export const standing = (view: View): string[] => names(view.units.filter(onField));
export const unit = (takes: string[], label = 'Unit'): FormField => ({ key: 'unit', label, takes });
export const flag = (key: string, label: string): FormField => ({ key, label, takes: 'flag' });
export const amount: FormField = { key: 'amount', label: 'SP', takes: 'number', start: 1 };

export function related(view: View, name: unknown, foes: boolean): string[] {
  const own = unitNamed(view, String(name));
  return names(
    view.units.filter((other) => own && other !== own && onField(other) && areFoes(view, own, other) === foes),
  );
}

export const pair = (view: View, values: Values): FormField[] => [
  unit(standing(view)),
  { key: 'target', label: 'Against', takes: related(view, values.unit, true) },
];

/** The form's fields, and its values with each choice made valid. A field may depend on those before it. */
export function filledIn(
  form: Form,
  view: View,
  typed: Values,
  options?: Options,
): { fields: FormField[]; values: Values } {
  const values = { ...typed };
  const fieldsNow = (): FormField[] => form.fields(view, values, options).filter((field) => field !== false);
  for (let index = 0; index < fieldsNow().length; index++) {
    const { key, takes, several, optional, start } = fieldsNow()[index];
    if (!(key in values) && start !== undefined) values[key] = start;
    if (Array.isArray(takes) && !several && !takes.includes(String(values[key])))
      values[key] = optional ? undefined : takes[0];
  }
  return { fields: fieldsNow(), values };
}
