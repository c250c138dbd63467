// A large cluster's replies are mostly garbage once they are parsed. With memory to spare, V8 would let the heap grow to
// four times what is live before it collects them.
import {setFlagsFromString} from 'node:v8';

setFlagsFromString('--heap-growing-percent=15');
