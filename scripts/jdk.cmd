@echo off
rem Called by the other scripts. Points JAVA_HOME at a JDK 25, or fails.
call :try "%JAVA_HOME%" && exit /b 0
for /f "delims=" %%j in ('where javac 2^>nul') do call :try "%%~dpj.." && exit /b 0
for %%v in ("%ProgramFiles%\Eclipse Adoptium" "%ProgramFiles%\Java" "%ProgramFiles%\Microsoft" "%ProgramFiles%\Zulu" "%ProgramFiles%\Amazon Corretto" "%LocalAppData%\Programs\Eclipse Adoptium" "%UserProfile%\.jdks") do (
  for /d %%j in ("%%~v\*") do call :try "%%~j" && exit /b 0
)
echo construe: JDK 25 was not found. Install it from https://adoptium.net, or set JAVA_HOME to it. 1>&2
exit /b 1

:try
if not exist "%~1\bin\javac.exe" exit /b 1
findstr /r /c:"^JAVA_VERSION=.25[^0-9]" "%~1\release" >nul 2>nul || exit /b 1
set "JAVA_HOME=%~f1"
exit /b 0
