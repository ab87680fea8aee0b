// How each pupil of a class is getting on.
import * as z from 'zod/mini';
import type { Report } from '../class/report.ts';
import { ofClass } from './fields.ts';

export const REPORT_CALLS = { classReports: z.object(ofClass) };

export interface ReportAnswers {
  /** By pupil. One whose work is still being counted is left out. */
  classReports: { readonly reports: Readonly<Record<string, Report>> };
}
