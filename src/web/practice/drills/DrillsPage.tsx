export { NotFound as default } from '../../ui/Message.tsx';
