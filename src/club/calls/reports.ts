// How each pupil of a class is getting on.
import * as z from 'zod/mini';
import type { Report } from '../reports/report.ts';
import { ofClass } from './fields.ts';

export const REPORT_CALLS = { classReports: z.object(ofClass) };

export interface ReportAnswers {
  classReports: {
    /** By pupil. */
    readonly reports: Readonly<Record<string, Report>>;
    /** How many are left out, because their work is still being counted. */
    readonly waiting: number;
  };
}
