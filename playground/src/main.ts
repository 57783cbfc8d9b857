import { init } from 'harrier/files';

import { Page } from './page';
import { complain } from './ui/message';

init()
  .then(() => new Page())
  .catch(complain);
