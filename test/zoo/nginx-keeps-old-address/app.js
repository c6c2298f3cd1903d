// Bug: nginx keeps the first address that it learns for this app (fixed-0.conf), and answers 502 or 504 once the app has moved.
import { serve } from "../node/service.js";

serve({ "GET /prices/:item": ({ item }) => ({ item, cents: 1250 }) });
