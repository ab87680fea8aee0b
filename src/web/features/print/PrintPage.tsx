import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../../kit/Message.tsx';
import {
  certificatePath,
  lessonSheetPath,
  mixedSheetPath,
  ownSheetPath,
  puzzleSheetPath,
  SCORESHEET_PATH,
  setSheetPath,
} from '../../routes.ts';
import { BlankScoresheet } from './BlankScoresheet.tsx';

const CertificatePage = lazy(() => import('./CertificatePage.tsx'));
const LessonSheet = lazy(() => import('./LessonSheet.tsx'));
const OwnSheet = lazy(() => import('./OwnSheet.tsx'));
const PuzzleSheet = lazy(() => import('./PuzzleSheet.tsx'));
const SetSheet = lazy(() => import('./SetSheet.tsx'));

export default function PrintPage() {
  return (
    <Switch>
      <Route path={SCORESHEET_PATH} component={BlankScoresheet} />
      <Route path={lessonSheetPath(':id')} component={LessonSheet} />
      <Route path={puzzleSheetPath(':id')} component={PuzzleSheet} />
      <Route path={setSheetPath(':lesson')} component={SetSheet} />
      <Route path={mixedSheetPath(':stage')} component={SetSheet} />
      <Route path={ownSheetPath(':id')} component={OwnSheet} />
      <Route path={certificatePath(':id')} component={CertificatePage} />
      <Route component={NotFound} />
    </Switch>
  );
}
