/** The page that a guest's phone opens. With `/board` after its URL it is a television's. */

import { startPage } from "../../../web/start.tsx";
import { Phone } from "./phone.tsx";
import { Television } from "./television.tsx";

startPage(() => (/\/board\/?$/i.test(location.pathname) ? <Television /> : <Phone />));
