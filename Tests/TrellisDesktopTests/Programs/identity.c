// What `trellis` links into an app. Loading it first gives the fixture an id.

const char trellis_app_identity[] =
    "{\"id\": \"org.example.Fixture\", \"projectKey\": \"\", \"folders\": \"user\", \"sharedFolders\": [],"
    " \"groups\": [], \"formerDomain\": \"\"}";
